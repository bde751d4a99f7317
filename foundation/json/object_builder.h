// Makes Foundation's objects from the values that the JSON reader reports.
#pragma once

#import <Foundation/NSJSONSerialization.h>

#include "foundation/json/json_reader.h"
#include "foundation/support/allocator.h"
#include "foundation/support/ref.h"

namespace graft {

class JsonObjectBuilder final : public JsonVisitor {
 public:
  explicit JsonObjectBuilder(NSJSONReadingOptions options) : options_(options) {}
  JsonObjectBuilder(const JsonObjectBuilder &) = delete;
  JsonObjectBuilder &operator=(const JsonObjectBuilder &) = delete;
  ~JsonObjectBuilder();

  // The top-level object, after a reading that succeeded.
  id result() const { return values_.back(); }

 private:
  struct RecentKey {
    std::string_view text;
    Ref<> string;
  };

  void null() override;
  void boolean(bool value) override;
  void integer(int64_t value) override;
  void natural(uint64_t value) override;
  void big_integer(std::string_view digits, double nearest) override;
  void real(double value) override;
  void string(std::string_view text) override;
  void key(std::string_view text) override;
  void end_array(size_t count) override;
  void end_object(size_t count) override;

  NSJSONReadingOptions options_;
  // The contents of the containers that are still open, all owned.
  Buffer<id> keys_;
  Buffer<id> values_;
  // Records repeat their keys, and so share one string with one cached hash.
  RecentKey recent_keys_[64];
};

}  // namespace graft
