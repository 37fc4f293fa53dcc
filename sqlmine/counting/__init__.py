"""The methods of counting. Each holds the transactions in a form that is quick to count."""
