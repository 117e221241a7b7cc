"""The Elasticsearch back end."""

from felicity.kb.elasticsearch.backend import ElasticsearchKnowledgeBase

__all__ = ["ElasticsearchKnowledgeBase"]
