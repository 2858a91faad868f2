#pragma once

#include "core/classifier/model.hpp"

namespace bayes::wasm {

// The model of an open table, trained only if the table or the settings have changed. The reference
// lasts until the next call.
const Model& model_of(int id, const TypedSettings& settings);

}  // namespace bayes::wasm
