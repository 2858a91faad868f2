#pragma once

// Embind, set up so that only plain values cross: lists are arrays, enums are strings, a Number is
// its printed forms and an error is a value. Nothing needs freeing, everything can be posted from a
// worker, and --emit-tsd writes the TypeScript types.

#include <concepts>
#include <initializer_list>
#include <new>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "core/number/input_error.hpp"
#include "core/number/print.hpp"

namespace bayes::wasm {

using emscripten::val;

// What every exposed function returns: { value } or { error }.
template <typename T>
struct Answer : val {
  explicit Answer(const val& answer) : val(answer) {}
};

// An enum's names, in JavaScript.
class Choices {
 public:
  void add(const char* name, int value) { entries_.push_back({name, value}); }
  val name_of(int value) const;
  int value_of(const val& name) const;
  std::string typescript() const;

 private:
  struct Entry {
    const char* name;
    int value;
  };
  std::vector<Entry> entries_;
};

template <typename Enum>
Choices& choices_of() {
  static Choices choices;
  return choices;
}

std::string answer_typescript(const std::string& value);
val answer_with(const val& value);
// The error being handled, as a value.
val answer_with_current_error();

// Lets T, which TypeScript calls `name`, be used in a list, an optional or an answer.
template <typename T>
void containers_of(const std::string& name) {
  emscripten::register_type<std::vector<T>>(("(" + name + ")[]").c_str());
  emscripten::register_type<std::vector<std::vector<T>>>(("(" + name + ")[][]").c_str());
  emscripten::register_type<Answer<T>>(answer_typescript(name).c_str());
  emscripten::register_type<Answer<std::vector<T>>>(answer_typescript("(" + name + ")[]").c_str());
  emscripten::register_optional<T>();
}

// A struct as a plain object: record<Step>("Step").field("id", &Step::id)…
template <typename T>
emscripten::value_object<T> record(const char* name) {
  containers_of<T>(name);
  return emscripten::value_object<T>(name);
}

// An enum as a union of strings: choice<Role>({{"prior", Role::prior}, …})
template <typename Enum>
void choice(std::initializer_list<std::pair<const char*, Enum>> names) {
  Choices& choices = choices_of<Enum>();
  for (const auto& [name, value] : names) choices.add(name, static_cast<int>(value));
  emscripten::register_type<Enum>(choices.typescript().c_str());
  containers_of<Enum>(choices.typescript());
}

template <auto Function, typename Result, typename... Arguments>
auto guarded(Result (*)(Arguments...)) {
  return +[](Arguments... arguments) {
    try {
      if constexpr (std::is_void_v<Result>) {
        Function(std::forward<Arguments>(arguments)...);
        return Answer<Result>(answer_with(val::undefined()));
      } else {
        return Answer<Result>(answer_with(val(Function(std::forward<Arguments>(arguments)...))));
      }
    } catch (...) {
      return Answer<Result>(answer_with_current_error());
    }
  };
}

// A function whose errors come back as values: expose<&solve>("solveBayes(problem)")
template <auto Function>
void expose(const char* signature) {
  emscripten::function(signature, guarded<Function>(Function));
}

// Embind's side of a type that crosses as a JavaScript value, through Codec's `to` and `from`.
template <typename T, typename Codec>
struct AsValue {
  using Binding = emscripten::internal::BindingType<val>;
  using WireType = Binding::WireType;

  static WireType toWireType(const T& value, emscripten::internal::rvp::default_tag tag) {
    return Binding::toWireType(Codec::to(value), tag);
  }
  static T fromWireType(WireType wire) { return Codec::from(Binding::fromWireType(wire)); }
};

template <typename T>
struct ListCodec {
  static val to(const std::vector<T>& items) {
    val array = val::array();
    for (std::size_t i = 0; i < items.size(); ++i)
      array.set(i, val(static_cast<const T&>(items[i])));
    return array;
  }
  static std::vector<T> from(const val& array) { return emscripten::vecFromJSArray<T>(array); }
};

template <typename Enum>
struct ChoiceCodec {
  static val to(Enum value) { return choices_of<Enum>().name_of(static_cast<int>(value)); }
  static Enum from(const val& name) { return static_cast<Enum>(choices_of<Enum>().value_of(name)); }
};

struct NumberCodec {
  static val to(const Number& number);
  static Number from(const val& printed);
};

}  // namespace bayes::wasm

namespace emscripten::internal {

template <typename T>
struct BindingType<std::vector<T>>
    : bayes::wasm::AsValue<std::vector<T>, bayes::wasm::ListCodec<T>> {};

template <typename Enum>
struct BindingType<Enum, std::enable_if_t<std::is_enum_v<Enum> && !std::is_const_v<Enum>>>
    : bayes::wasm::AsValue<Enum, bayes::wasm::ChoiceCodec<Enum>> {};

template <>
struct BindingType<bayes::Number> : bayes::wasm::AsValue<bayes::Number, bayes::wasm::NumberCodec> {
};

}  // namespace emscripten::internal
