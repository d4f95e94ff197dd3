"""Runs calls into untrusted files, and gives back how each ended. It knows no puzzle or points."""
