"""Running the same queries on Apache Spark."""
