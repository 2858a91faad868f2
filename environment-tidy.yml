# clang-tidy 22 skips the standard headers, which makes it five times as quick as 21. It cannot
# share an environment with Emscripten, which pins clang 21.
channels: [conda-forge]
dependencies: [clang=22, clang-tools=22]
