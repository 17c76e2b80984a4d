"""A learner's own names stay text on the page, where HTML and MathJax could both claim them."""


def test_names_with_dollar_signs_and_tags_are_shown_as_typed(notebook):
    names = ["cost ($) in $", "<b>x</b>"]
    explorer = notebook.show(
        f"BoundaryExplorer([[0, 0], [1, 1]], [0, 1], feature_names={names}, class_names={names})"
    )
    explorer.button("Table").click()
    explorer.root.locator(".labutils-drawer input").nth(1).fill("99")
    explorer.button("Add as 1").click()
    explorer.expect_words("cost ($) in $")
    notebook.page.wait_for_timeout(2000)  # MathJax loads on first use
    assert explorer.root.locator("mjx-container, b").count() == 0
    assert "<b>x</b> (1)" in explorer.root.inner_text()
