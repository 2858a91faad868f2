set(hot_sources dice.cpp dice_space.cpp event_evaluation.cpp)
