import pytest

from felicity.kb.contract import EditableKnowledgeBaseContract


class TestSqlite(EditableKnowledgeBaseContract):
    @pytest.fixture
    def make(self, embedded):
        return embedded


class TestElasticsearch(EditableKnowledgeBaseContract):
    @pytest.fixture
    def make(self, remote):
        return remote
