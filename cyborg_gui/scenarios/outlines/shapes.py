"""How the scenes of a shape are joined, and which clues each holds."""

from itertools import pairwise

from cyborg_gui.scenarios.outlines.records import Part, Shape

_CLUES: dict[Part, tuple[str, ...]] = {
    "opening": ("what", "where"),
    "inquiry": ("what", "who"),
    "danger": ("who", "where"),
}
_WITHOUT_DANGER: dict[Part, str] = {"opening": "who", "inquiry": "where"}


def added_clue(shape: Shape, scene: Part) -> str:
    """One that its row does not give, so that every clue is still in two scenes."""
    return "" if "danger" in shape.scenes else _WITHOUT_DANGER.get(scene, "")


def clues_in(shape: Shape, scene: Part) -> list[str]:
    return list(filter(None, [*_CLUES.get(scene, ()), added_clue(shape, scene)]))


def leads_from(shape: Shape, scene: Part) -> dict[Part, str]:
    """Where it leads, each with the key of the line that says when."""
    lair: Part = "approach" if "approach" in shape.scenes else "finale"
    if shape.forks and scene == "opening":
        return {"inquiry": "lead_witness", "danger": "lead_band"}
    if shape.forks and scene in ("inquiry", "danger"):
        other: dict[Part, str] = (
            {"danger": "lead_band"} if scene == "inquiry" else {"inquiry": "lead_witness"}
        )
        return other | {lair: "lead_shortcut"}
    following = dict(pairwise(shape.scenes)).get(scene)
    if following is None:
        return {}
    if scene == "opening":
        return {following: "lead_witness", lair: "lead_shortcut"}
    if scene == "approach":
        return {following: "lead_inside"}
    return {following: "lead_lair" if following == lair else "lead_danger"}


def way_out_of(shape: Shape, scene: Part) -> str:
    """The key of the line that ends its notes, if any does."""
    if scene == "opening":
        return "to_fork" if shape.forks else "to_witness"
    if scene == "inquiry" and "danger" in shape.scenes and not shape.forks:
        return "to_danger"
    return "to_lair" if scene in ("inquiry", "danger") else ""
