set(hot_sources body.cpp cells.cpp dictionary.cpp measurements.cpp splitter.cpp
                tally.cpp text.cpp word_reader.cpp)
