"""Reading the records of earlier stored formats."""

from typing import Any

Json = dict[str, Any]


def current_details(version: int, result_id: int, settings: Json, details: Json) -> Json:
    """A record's details as today's format has them. Nothing is written."""
    if version == 1:
        # Numeric attributes were the ones that got an entry in `bins`, with cuts or without.
        attributes = settings["columns"] if settings.get("layout") == "attributes" else []
        is_numeric = {name.casefold(): name in settings.get("bins", {}) for name in attributes}
        details = details | {"lineage": result_id, "styles": {"is_numeric": is_numeric}}
    return {"has_chance": False} | details


def current_settings(settings: Json) -> Json:
    """Without the options that are no more."""
    return {name: value for name, value in settings.items() if name != "size_adjusted"}
