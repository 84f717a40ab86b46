from tests.agent.replies.conftest import stage, stage_of

__all__ = ["stage", "stage_of"]
