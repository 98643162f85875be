"""The hull and energy gauges show exactly what the ship has."""

import pytest

from spacegames.engine.equipment.kit import ENERGIES
from spacegames.ui import theme
from spacegames.ui.canvas import Canvas
from tests.voyages import open_at


@pytest.mark.parametrize(
    ("leg", "view"), [(0, "TrekView"), (2, "CameraView")], ids=["side panel", "wide view"]
)
def test_a_gauge_lights_one_pip_for_each_point(player, monkeypatch, leg, view):
    open_at(player.app, leg)
    player.settle()
    player.choose("course_1")
    scene, pips = player.scene, []
    assert type(scene.view).__name__ == view
    # The prices on the systems' buttons are drawn with the same pip, but come after the gauge.
    monkeypatch.setattr(
        Canvas, "sprite", lambda _, name, *__, tint=None, **___: pips.append((name, tint))
    )
    most_hull, most_energy = scene.session.ship.most_hull, ENERGIES[-1]
    for hull, energy in ((1, 0), (most_hull - 1, 2), (most_hull, most_energy)):
        state = scene.engine.state
        scene.view.animate(state._replace(kit=state.kit._replace(hull=hull, energy=energy)), [])
        pips.clear()
        scene.draw(player.app.window.canvas)
        hull_pips = [tint == theme.YOU for name, tint in pips if name == "hull_pip"]
        energy_pips = [tint == theme.RISK for name, tint in pips if name == "energy_pip"]
        assert hull_pips == [True] * hull + [False] * (most_hull - hull)
        assert energy_pips[:most_energy] == [True] * energy + [False] * (most_energy - energy)
