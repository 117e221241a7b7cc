"""The query builder: from requests to queries, and from their results to the facts owed."""
