set(hot_sources)
