"""This feature's buttons, menus and forms, with what each remembers. Messages keep these names for good."""

from bot.chat.core.routes import Route
from bot.rules.backstory import Part
from bot.rules.ruleset import Step
from bot.services.context import Ref

GUIDE_INSIST = Route[[Ref, int]]("guide.insist")  # question id
GUIDE_RENAME = Route[[Ref, int, int]]("guide.rename")  # question id, start over
GUIDE_SHOW = Route[[Ref]]("guide.show")
GUIDE_OPEN = Route[[Ref, Step]]("guide.open")
GUIDE_CHANGE = Route[[Ref]]("guide.change")
GUIDE_METHOD = Route[[Ref]]("guide.method")
GUIDE_BROWSE = Route[[Ref, int]]("guide.browse")  # page
GUIDE_PICK = Route[[Ref, int]]("guide.pick")  # menu
GUIDE_JOB = Route[[Ref, str]]("guide.job")  # name
GUIDE_CUSTOM = Route[[Ref, str]]("guide.custom")  # name
GUIDE_ROLL = Route[[Ref]]("guide.roll")
GUIDE_REST = Route[[Ref]]("guide.rest")
GUIDE_SPEND = Route[[Ref]]("guide.spend")
GUIDE_BACK = Route[[Ref]]("guide.back")
GUIDE_REDO = Route[[Ref]]("guide.redo")
GUIDE_FINISH = Route[[Ref, str]]("guide.finish")  # if unspent
FORM_CHARACTERISTICS = Route[[Ref]]("form.characteristics")
FORM_AGE = Route[[Ref]]("form.age")
FORM_NAME = Route[[Ref]]("form.name")
FORM_OCCUPATION = Route[[Ref]]("form.occupation")
FORM_SKILLS = Route[[Ref]]("form.skills")
FORM_INTERESTS = Route[[Ref]]("form.interests")
FORM_SETUP = Route[[Ref]]("form.setup")
FORM_STORY = Route[[Ref, Part]]("form.story")
