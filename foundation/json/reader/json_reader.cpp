// Reads JSON with simdjson's On Demand interface, which can say where an error is.
#include "foundation/json/json_reader.h"

#include <simdjson.h>

namespace graft {
namespace {

namespace ondemand = simdjson::ondemand;

constexpr char kUnexpectedEnd[] = "Unexpected end of file";
constexpr char kJsonSpace[] = " \t\r\n";

// simdjson's first pass finds these faults without noting where.
JsonError locate_text_error(std::string_view text) {
  size_t string_start = text.npos;
  bool is_escaped = false;
  for (size_t at = 0; at < text.size();) {
    auto byte = static_cast<uint8_t>(text[at]);
    size_t length = byte < 0xc0 ? 1 : byte < 0xe0 ? 2 : byte < 0xf0 ? 3 : 4;
    if (byte >= 0x80 && !simdjson::validate_utf8(text.substr(at, length)))
      return {"Invalid UTF-8", at};
    if (byte < ' ' && string_start != text.npos) return {"Unescaped control character", at};
    if (byte == '"' && !is_escaped) string_start = string_start == text.npos ? at : text.npos;
    is_escaped = byte == '\\' && !is_escaped;
    at += length;
  }
  if (string_start != text.npos) return {"Unterminated string", string_start};
  return {"Not enough memory to read the text", 0};
}

// Names what JavaScript allows and JSON does not, if that is the fault at `offset`.
const char *javascript_habit(std::string_view text, size_t offset) {
  std::string_view rest = text.substr(offset);
  if (rest.starts_with("//") || rest.starts_with("/*")) return "JSON does not allow a comment";
  if (rest.starts_with('\'')) return "JSON does not allow single quotes";
  for (const char *word : {"NaN", "Infinity", "-Infinity"}) {
    if (rest.starts_with(word)) return "JSON does not allow NaN or infinity";
  }
  size_t previous = text.substr(0, offset).find_last_not_of(kJsonSpace);
  bool follows_comma = previous != text.npos && text[previous] == ',';
  return follows_comma && (rest[0] == ']' || rest[0] == '}') ? "Trailing comma" : nullptr;
}

class Reader {
 public:
  // The text goes inside brackets, because simdjson is less strict with a scalar at the top.
  Reader(std::string_view text, JsonVisitor &visitor) : text_(text), visitor_(visitor) {
    wrapped_.reserve(text.size() + 2 + simdjson::SIMDJSON_PADDING);
    wrapped_.append("[").append(text).append("]").append(simdjson::SIMDJSON_PADDING, ' ');
  }

  JsonError read() {
    ondemand::parser parser;
    if (parser.iterate(wrapped_.data(), text_.size() + 2, wrapped_.size()).get(document_)) {
      return locate_text_error(text_);
    }
    ondemand::value top;
    if (text_.find_first_not_of(kJsonSpace) == text_.npos) return {"No value", text_.size()};
    if (text_[text_.find_first_not_of(kJsonSpace)] == ']' ||
        (*document_.get_array().begin()).get(top)) {
      return {"Invalid value", text_.find_first_not_of(kJsonSpace)};
    }
    if (read_value(top, 0) && next_token() != text_.size()) fail("Garbage at end", next_token());
    return error_;
  }

 private:
  size_t offset_of(const char *token) const { return token - wrapped_.data() - 1; }

  size_t next_token() {
    const char *token;
    return document_.current_location().get(token) ? text_.size() + 1 : offset_of(token);
  }

  bool fail(const char *cause, size_t offset) {
    if (offset < text_.size()) cause = javascript_habit(text_, offset) ?: cause;
    error_ =
        offset < text_.size() ? JsonError{cause, offset} : JsonError{kUnexpectedEnd, text_.size()};
    return false;
  }

  [[gnu::always_inline]] bool read_value(ondemand::value &value, size_t depth) {
    std::string_view token = value.raw_json_token();
    if (token[0] != '[' && token[0] != '{') return read_scalar(value, token);
    if (depth == kMaxJsonNesting) {
      return fail("Too many nested arrays or dictionaries (the limit is 512)",
                  offset_of(&token.front()));
    }
    return token[0] == '[' ? read_array(value, depth + 1) : read_object(value, depth + 1);
  }

  [[gnu::noinline]] bool read_array(ondemand::value &array, size_t depth) {
    size_t count = 0;
    size_t separator = 0;
    for (auto element : array.get_array()) {
      if (element.error()) return fail("Badly formed array", separator);
      if (!read_value(element.value_unsafe(), depth)) return false;
      separator = next_token();
      count++;
    }
    visitor_.end_array(count);
    return true;
  }

  [[gnu::noinline]] bool read_object(ondemand::value &object, size_t depth) {
    size_t count = 0;
    size_t separator = next_token();
    for (auto field : object.get_object()) {
      if (field.error()) return fail_in_object(separator, count == 0);
      std::string_view key;
      const char *key_start = field.value_unsafe().key().raw() - 1;
      if (field.unescaped_key().get(key))
        return fail("Invalid escape sequence in string", offset_of(key_start));
      visitor_.key(key);
      if (!read_value(field.value_unsafe().value(), depth)) return false;
      separator = next_token();
      count++;
    }
    visitor_.end_object(count);
    return true;
  }

  // `separator` is the opening brace, or what follows the last good value.
  bool fail_in_object(size_t separator, bool is_first) {
    if (separator >= text_.size() || (!is_first && text_[separator] != ',')) {
      return fail("Badly formed object", separator);
    }
    size_t key = text_.find_first_not_of(kJsonSpace, separator + 1);
    bool has_key = key != text_.npos && text_[key] == '"';
    return fail(has_key ? "No ':' after the key in object" : "No string key for value in object",
                key);
  }

  // Not inlined, so that its variables are not on the stack once for each level of nesting.
  [[gnu::noinline]] bool read_scalar(ondemand::value &value, std::string_view token) {
    size_t offset = offset_of(&token.front());
    if (token[0] == '"') {
      std::string_view text;
      if (value.get_string().get(text)) return fail("Invalid escape sequence in string", offset);
      visitor_.string(text);
    } else if (token[0] == '-' || (token[0] >= '0' && token[0] <= '9')) {
      if (!read_number(value, token)) return fail("Invalid or out-of-range number", offset);
    } else if (bool flag; !value.get_bool().get(flag)) {
      visitor_.boolean(flag);
    } else if (bool is_null; !value.is_null().get(is_null) && is_null) {
      visitor_.null();
    } else {
      return fail("Invalid value", offset);
    }
    return true;
  }

  bool read_number(ondemand::value &value, std::string_view token) {
    if (int64_t integer; !value.get_int64().get(integer)) {
      visitor_.integer(integer);
    } else if (uint64_t natural; !value.get_uint64().get(natural)) {
      visitor_.natural(natural);
    } else if (double real; value.get_double().get(real)) {
      return false;
    } else if (std::abs(real) >= 0x1p63 && token.find_first_of(".eE") == token.npos) {
      visitor_.big_integer(token.substr(0, token.find_first_of(kJsonSpace)), real);
    } else {
      visitor_.real(real);
    }
    return true;
  }

  std::string_view text_;
  JsonVisitor &visitor_;
  std::string wrapped_;
  ondemand::document document_;
  JsonError error_;
};

}  // namespace
}  // namespace graft

void graft_readJson(std::string_view text, graft::JsonVisitor &visitor, graft::JsonError &error) {
  if (text.size() > simdjson::SIMDJSON_MAXSIZE_BYTES - 2) {
    error = {"The text is past the limit of 4 GiB", 0};
  } else {
    error = graft::Reader(text, visitor).read();
  }
}
