"""A prediction on the page: buttons while a kernel runs, and a still for the saved notebook."""

from html import escape
from typing import TYPE_CHECKING

from ipywidgets import HTML, Box, Button, VBox

from labutils.exercises.feedback import boxed, marked_up
from labutils.live.showing import Bundle, Shown
from labutils.work import journal
from labutils.work.keeping import trouble
from labutils.work.running_cell import cell_id

if TYPE_CHECKING:
    from labutils.exercises.predicting import Prediction

HOW_TO_GO_ON = "To choose, run the cells down to here."
STYLE = """<style>
.labutils-prediction.widget-box {
  border-left: 4px solid var(--jp-brand-color1); padding: 0.4em 0.8em; max-width: 52em;
}
.labutils-prediction .widget-box { flex-flow: row wrap; }
.labutils-prediction .widget-html-content, .labutils-prediction .widget-button {
  font-size: var(--jp-content-font-size1); line-height: 1.5; color: var(--jp-content-font-color1);
}
.labutils-prediction .widget-button {
  width: auto; height: auto; min-width: 5em; min-height: 2.4em; margin: 3px 6px 3px 2px;
  padding: 0.3em 0.9em; white-space: normal; text-align: left; border-radius: 4px;
}
.labutils-prediction .labutils-chosen { box-shadow: inset 0 0 0 2px var(--jp-brand-color1); }
.labutils-prediction button:focus-visible { outline: 2px solid var(--jp-brand-color1); }
.labutils-prediction summary { cursor: pointer; }
.jp-Cell:has(.labutils-blurs):not(:has(details[open])) + .jp-Cell .jp-OutputArea-output,
.jp-Cell:has(.labutils-blurs):not(:has(details[open])) + .jp-Cell + .jp-Cell .jp-OutputArea-output {
  &:not([data-mime-type$="stderr"], [data-mime-type$=".error"]) { filter: blur(48px); }
}
</style>"""


class PredictionView:
    """The options are buttons: with radio buttons, an arrow key would make the first choice."""

    def __init__(self, prediction: "Prediction") -> None:
        self._prediction = prediction
        self._stills: dict[str | None, Shown] = {}  # by cell
        self._question = f"<strong>Predict.</strong> {marked_up(prediction.question)}"
        self.buttons = [Button(description=text) for text in prediction.texts]
        for button in self.buttons:
            button.on_click(lambda button: prediction.choose(self.buttons.index(button)))
        self._status, self._answer = HTML(), HTML()
        parts = [HTML(STYLE + self._question), Box(self.buttons), self._status, self._answer]
        self.widget = VBox(parts).add_class("labutils-prediction")

    def show(self) -> None:
        self._stills.pop(cell_id(), None)
        self.update()
        self._stills[cell_id()] = Shown(self.widget, self._still(), HOW_TO_GO_ON)

    def update(self) -> None:
        chosen = self._prediction.latest
        for number, button in enumerate(self.buttons):
            button.icon = "dot-circle-o" if number == chosen else "circle-o"
            (button.add_class if number == chosen else button.remove_class)("labutils-chosen")
        words = f"{self._choice() or self._invitation()} {trouble()}"
        blurs = "labutils-blurs" if self._prediction.blur_result and chosen is None else ""
        self._status.value = f'<div role="status" class="{blurs}">{escape(words)}</div>'
        self._answer.value = self._folded_answer()
        for still in self._stills.values():
            still.update(self._still())

    def _invitation(self) -> str:
        blurred = " The result below is blurred until you do." * self._prediction.blur_result
        return f"Choose before you go on.{blurred}"

    def _choice(self) -> str:
        first, latest = self._prediction.first, self._prediction.latest
        if first is None or latest is None:
            return ""
        texts = self._prediction.texts
        if journal.is_carried_over(self._prediction.name):
            return f"You chose “{texts[first]}”, says the saved notebook. If not, choose now."
        changed = f" Your first choice, “{texts[first]}”, stays on record." * (first != latest)
        return f"You chose “{texts[latest]}”.{changed}"

    def _folded_answer(self) -> str:
        prediction, chosen = self._prediction, self._prediction.latest
        note = "" if chosen is None else prediction.options[chosen].note
        return (
            "<details><summary>Answer (open it after the experiment)</summary>"
            f"<strong>{escape(prediction.texts[prediction.happened])}.</strong> "
            f"{marked_up(f'{prediction.explanation} {note}'.strip())}</details>"
        )

    def _still(self) -> Bundle:
        prediction = self._prediction
        options = "".join(f"<li>{escape(text)}</li>" for text in prediction.texts)
        choice = f"<p>{escape(self._choice())}</p>" if self._choice() else ""
        html = f"{self._question}<ul>{options}</ul>{choice}{self._folded_answer()}"
        return {
            "text/plain": repr(prediction),
            "text/html": boxed(html, "var(--jp-brand-color1, #1976d2)"),
            journal.RECORD_TYPE: journal.records(prediction.lesson, [], [prediction.record()]),
        }
