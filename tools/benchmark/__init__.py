"""Every speed figure, beside its baseline from the same run. See docs/performance.md."""
