"""Add up a class, one notebook at a time. Only counts and statuses stay in memory."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from msgspec.structs import replace

from labutils.commands.report.arrivals import Arrival, Unmarked
from labutils.commands.report.hand_in import PredictionRecord, read_hand_in
from labutils.exercises import catalog
from labutils.exercises.feedback import CORRECT, UNTOUCHED
from labutils.exercises.lessons.released import ADDED_SINCE, REPLACED_BY

# The start of a file's name, as Moodle and as Canvas write it, tells who sent the file.
SENDER = re.compile(r"(?<![^/])([^/]+_\d+(?=_assignsubmission_)|[^/_]+_(LATE_)?\d+(?=_\d{3,}_))")


def course_exercises() -> dict[str, list[str]]:
    """Return the names of the exercises in each lesson of the course, by the lesson's title."""
    return {
        title: [exercise.name for exercise in lesson.exercises]
        for title, lesson in catalog.LESSONS.items()
    }


@dataclass(frozen=True)
class Marks:
    """One notebook's status in each exercise."""

    file: str
    lesson: str
    statuses: dict[str, str]
    not_asked: set[str]  # today's exercises that an earlier copy of the lesson lacks

    @property
    def correct(self) -> int:
        return list(self.statuses.values()).count(CORRECT)


@dataclass
class LessonTally:
    """How many notebooks have each status, met each mistake and made each choice."""

    notebooks: int = 0  # that hold any part of the lesson
    marks: list[Marks] = field(default_factory=list)  # of those that are mainly this lesson
    statuses: dict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    mistakes: Counter[tuple[str, str]] = field(default_factory=Counter)
    votes: dict[PredictionRecord, Counter[int | None]] = field(
        default_factory=lambda: defaultdict(Counter)
    )


class ClassTally:
    """Call `add` for each file, and then `finish`."""

    def __init__(self) -> None:
        self.marks: list[Marks] = []
        self.unmarked: list[tuple[str, str]] = []  # (file, reason)
        self.lessons: dict[str, LessonTally] = defaultdict(LessonTally)

    def add(self, file: Arrival) -> None:
        try:
            hand_in = read_hand_in(file)
        except Unmarked as reason:
            self.unmarked.append((file.name, str(reason)))
            return
        statuses: dict[str, str] = {e.name: e.status for _, e in hand_in.exercises}
        replaced = {REPLACED_BY[name] for name in statuses if name in REPLACED_BY}
        not_asked = replaced | ADDED_SINCE if hand_in.is_first_edition else replaced
        marks = Marks(file.name, hand_in.lesson, statuses, not_asked)
        self.marks.append(marks)
        self.lessons[hand_in.lesson].marks.append(marks)
        for title in {title for title, _ in [*hand_in.exercises, *hand_in.predictions]}:
            self.lessons[title].notebooks += 1
        for title, exercise in hand_in.exercises:
            lesson = self.lessons[title]
            lesson.statuses[exercise.name][exercise.status] += 1
            for words in dict.fromkeys(exercise.mistakes):  # a mistake made twice counts once
                lesson.mistakes[exercise.name, words] += 1
        for title, prediction in hand_in.predictions:
            # The wording is part of the key: votes on different options must not be added up.
            self.lessons[title].votes[replace(prediction, first=None)][prediction.first] += 1

    def finish(self) -> None:
        """Count the exercises that a notebook never reached, and put the lessons in order."""
        course = course_exercises()
        self.lessons = dict(sorted(self.lessons.items()))
        for title, lesson in self.lessons.items():
            # Only the notebooks tell of a teacher's own exercises. One that few of them hold
            # is a learner's addition, and with no title they may be different assignments.
            common = [
                name
                for name, counts in lesson.statuses.items()
                if title and name not in REPLACED_BY and 2 * counts.total() >= len(lesson.marks)
            ]
            expected = course.get(title, []) + common
            for marks in lesson.marks:
                for name in expected:
                    if name not in marks.statuses and name not in marks.not_asked:
                        marks.statuses[name] = UNTOUCHED
                        lesson.statuses[name][UNTOUCHED] += 1
            order = [*expected, *lesson.statuses]
            lesson.statuses = {n: lesson.statuses[n] for n in order if n in lesson.statuses}

    def repeats(self) -> list[list[str]]:
        """Return the groups of files that seem to hold one lesson from one sender."""
        groups = defaultdict(list)
        for marks in self.marks:
            if sender := SENDER.search(marks.file):
                groups[sender[0].replace("_LATE_", "_"), marks.lesson].append(marks.file)
        return [files for files in groups.values() if len(files) > 1]
