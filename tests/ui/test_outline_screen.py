"""Drafting a mission in the window."""

from cyborg_gui.story.records import Mission, NotebookEntry


def test_a_draft_is_kept_and_rerolled_even_after_a_restart(gm, campaign):
    path = campaign.path
    campaign.close()
    gm.start(path)
    gm.press("F7")
    gm.click("Draft a mission")
    (first,) = gm.campaign.all(Mission)
    assert first.title["en"] in gm.words()
    gm.click("Keep “Title”")
    gm.restart(path=path)
    people = gm.campaign.all(NotebookEntry)
    gm.press("Ctrl+R")
    assert gm.campaign.all(Mission)[0].title == first.title
    assert not {each.id for each in people} & {each.id for each in gm.campaign.all(NotebookEntry)}
    gm.press("Ctrl+Z")
    assert gm.campaign.all(NotebookEntry) == people
    gm.click("Open the mission")
    gm.click("Reroll the draft…")
    gm.click("Reroll “Patron”")
    assert gm.campaign.all(Mission)[0].briefing != first.briefing
    gm.click("Discard")
    assert not gm.campaign.all(Mission) and not gm.campaign.all(NotebookEntry)
