"""Objects that a program logged by printing them: `Call(name='ls', id='c1')`."""

import ast
import warnings

from explorer.formats.shapes.lookup import Json


def printed_objects(text: str) -> list[Json]:
    """The plain fields of one object or of a list. Nothing is run, and other text gives none."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Of escapes that Python does not know.
            root = ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    nodes = root.elts if isinstance(root, ast.List) else [root]
    objects = [_fields(node) for node in nodes if isinstance(node, ast.Call)]
    return objects if len(objects) == len(nodes) and all(objects) else []


def _fields(node: ast.Call) -> Json:
    return {
        each.arg: each.value.value
        for each in node.keywords
        if each.arg
        and isinstance(each.value, ast.Constant)
        and isinstance(each.value.value, (str, bool))
    }
