// Checks JSON text and reports its values in order. The code is in the module graft-json.
#pragma once

#include <stdint.h>

#include <string_view>

namespace graft {

inline constexpr size_t kMaxJsonNesting = 512;

// Strings are valid UTF-8 with their escapes undone, and last until the reading ends.
class JsonVisitor {
 public:
  virtual void null() = 0;
  virtual void boolean(bool value) = 0;
  virtual void integer(int64_t value) = 0;
  virtual void natural(uint64_t value) = 0;
  // An integer beyond 64 bits.
  virtual void big_integer(std::string_view digits, double nearest) = 0;
  virtual void real(double value) = 0;
  virtual void string(std::string_view text) = 0;
  virtual void key(std::string_view text) = 0;
  // Each follows its contents: `count` values, or `count` pairs of a key and a value.
  virtual void end_array(size_t count) = 0;
  virtual void end_object(size_t count) = 0;

 protected:
  ~JsonVisitor() = default;
};

struct JsonError {
  // Null on success.
  const char *cause = nullptr;
  size_t offset = 0;
};

// Loads the module on first use. Ends the process, naming the library, if it is not installed.
JsonError read_json(std::string_view text, JsonVisitor &visitor);

}  // namespace graft

extern "C" [[gnu::visibility("default")]] void graft_readJson(std::string_view text,
                                                              graft::JsonVisitor &visitor,
                                                              graft::JsonError &error);
