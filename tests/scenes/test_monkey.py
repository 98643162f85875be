from tests.monkey import ENTRANCES, VISIT, rampage

EVERY_SCENE = """
    TitleScene TrekScene TrenchScene Dialog GuideScene RecordsScene ReplayScene SettingsScene
    KeysScene MissionsScene DebriefScene DailyScene MyMapsScene StartFromScene EditorScene
    SetOutScene CourseScene SummaryScene LegReplayScene TrekLegScene TrenchLegScene
    LogbookScene SeedPrompt PuzzlesScene ClosingScene PackScene MakePackScene
"""


def test_random_input_reaches_every_scene_and_breaks_none(player):
    seen = rampage(player, seed=1, events=2 * VISIT * len(ENTRANCES))
    assert set(EVERY_SCENE.split()) <= set(seen)
