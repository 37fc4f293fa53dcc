"""A user's program, which mypy checks. Under `strict`, an ignored line must really be an error."""

from typing import assert_type

import sqlmine


def program() -> None:
    with sqlmine.connect("shop.duckdb") as db:
        result = db.mine("sales", transaction=["customer", "day"], layout="long", min_support="1%")
        db.mine("sales", layout="wide")  # type: ignore[arg-type]
        db.mine("sales", min_suport=0.1)  # type: ignore[call-arg]
        db.gri("sales", target="churned", layout="long")  # type: ignore[call-arg]
        db.mine("people", bins={"age": [25, 37], "income": 3})
        assert_type(result.explain(sql=True), str)
        print(result.explain().values(("size",)))
        result.plot("pie")  # type: ignore[arg-type]
        for rule in result.rules(min_lift=2).head():
            assert_type(rule.lift, float)
            assert_type(rule.conviction, float | None)
            print(rule.group_store)
        assert_type(result.predict().accuracy, float | None)
