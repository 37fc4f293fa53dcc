"""Tables for a notebook."""

from html import escape

from sqlmine.analysis.answer import Answer
from sqlmine.presentation.cells import first_page


def as_html(table: Answer) -> str:
    page = first_page(table)

    def line(tag: str, texts: list[str]) -> str:
        cells = (
            f'<{tag} style="text-align:{"right" if numeric else "left"}">{escape(text)}</{tag}>'
            for text, numeric in zip(texts, page.numeric, strict=True)
        )
        return f"<tr>{''.join(cells)}</tr>"

    footer = "<br>".join(map(escape, page.footer))
    body = "".join(line("td", row) for row in page.rows)
    # The classes keep MathJax from typesetting an item such as "$5 to $10".
    return (
        f'<table class="tex2jax_ignore mathjax_ignore"><thead>{line("th", page.headings)}</thead>'
        f"<tbody>{body}</tbody></table><p>{footer}</p>"
    )
