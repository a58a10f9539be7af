"""Endings of up to four pieces, solved exactly: the one place where the true V can be computed."""
