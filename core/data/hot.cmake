set(hot_sources body.cpp cells.cpp dictionary.cpp measurements.cpp plain_numeral.cpp
                splitter.cpp tally.cpp text.cpp word_reader.cpp)
