// Parsing (the RFC's appendix B), resolving (section 5.2) and recomposing (section 5.3).
#include "foundation/paths/url.h"

#include <algorithm>

#include "foundation/paths/path.h"
#include "foundation/text/utf.h"
#include "foundation/unicode/character_set.h"

namespace graft {
namespace {

// Letters, digits and some marks.
class UrlAlphabet {
 public:
  constexpr explicit UrlAlphabet(std::string_view marks) {
    for (char mark : marks) has_[static_cast<uint8_t>(mark)] = true;
    for (int digit = '0'; digit <= '9'; digit++) has_[digit] = true;
    for (int letter = 0; letter < 26; letter++) has_['a' + letter] = has_['A' + letter] = true;
  }
  bool spells(std::string_view text) const {
    return std::all_of(text.begin(), text.end(), [this](uint8_t unit) { return has_[unit]; });
  }

 private:
  bool has_[256] = {};
};

constexpr UrlAlphabet kSchemeAlphabet("+-.");
constexpr UrlAlphabet kUrlAlphabet("-._~:/?#[]@!$&'()*+,;=%");

// If there is a delimiter at `index`, cuts the text there and returns what followed it.
Url::Part cut_after(std::string_view &text, size_t index) {
  if (index == std::string_view::npos) return std::nullopt;
  std::string tail(text.substr(index + 1));
  text = text.substr(0, index);
  return tail;
}

bool parse_authority(std::string_view authority, Url &url) {
  if (size_t at = authority.rfind('@'); at != std::string_view::npos) {
    std::string_view user = authority.substr(0, at);
    url.password = cut_after(user, user.find(':'));
    url.user = user;
    authority.remove_prefix(at + 1);
  }
  size_t end_of_address = authority.starts_with('[') ? authority.find(']') : 0;
  url.port = cut_after(authority, authority.find(':', end_of_address));
  url.host = authority;
  if (authority.starts_with('[') != authority.ends_with(']')) return false;
  return !url.port || std::all_of(url.port->begin(), url.port->end(), is_ascii_digit);
}

}  // namespace

bool is_url_scheme(std::string_view text) {
  return !text.empty() && is_ascii_letter(text[0]) && kSchemeAlphabet.spells(text);
}

std::optional<Url> Url::parse(std::string_view text) {
  if (!kUrlAlphabet.spells(text)) return std::nullopt;
  if (text.contains('%') && !percent_decode(text)) return std::nullopt;
  Url url;
  url.fragment = cut_after(text, text.find('#'));
  url.query = cut_after(text, text.find('?'));
  if (size_t colon = text.find(':');
      colon != std::string_view::npos && is_url_scheme(text.substr(0, colon))) {
    url.scheme = text.substr(0, colon);
    text.remove_prefix(colon + 1);
  }
  if (text.starts_with("//")) {
    size_t end = std::min(text.find('/', 2), text.size());
    if (!parse_authority(text.substr(2, end - 2), url)) return std::nullopt;
    text.remove_prefix(end);
  }
  url.path = text;
  return url;
}

std::string Url::text() const {
  std::string text = scheme ? *scheme + ':' : "";
  auto append = [&](const char *delimiter, const Part &part) {
    if (part) text.append(delimiter).append(*part);
  };
  if (has_authority()) text += "//";
  append("", user);
  append(":", password);
  if (user || password) text += '@';
  append("", host);
  append(":", port);
  text += path;
  append("?", query);
  append("#", fragment);
  return text;
}

Url Url::resolved_against(const Url &base) const {
  if (scheme) return *this;
  Url result = has_authority() ? *this : base;
  result.scheme = base.scheme;
  result.fragment = fragment;
  if (query || !path.empty()) result.query = query;
  if (path.starts_with('/')) {
    result.path = remove_dot_segments(path);
  } else if (!path.empty()) {
    bool at_root = base.has_authority() && base.path.empty();
    result.path =
        remove_dot_segments((at_root ? "/" : base.path.substr(0, base.path.rfind('/') + 1)) + path);
  }
  return result;
}

std::string remove_dot_segments(std::string_view path) {
  size_t root = path.starts_with('/') ? 1 : 0;
  std::string result(root, '/');
  std::vector<std::string_view> segments = path::split(path.substr(root), '/');
  for (const std::string_view &segment : segments) {
    if (segment == ".." && result.size() > root) {
      result.pop_back();
      result.resize(result.rfind('/') + 1);
    } else if (segment != "." && segment != "..") {
      result.append(segment).append(&segment == &segments.back() ? "" : "/");
    }
  }
  return result;
}

std::string percent_encode(std::string_view bytes, const CharacterSet &allowed) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  std::string text;
  for (unsigned char byte : bytes) {
    if (byte < 0x80 && allowed.contains(byte)) {
      text += static_cast<char>(byte);
    } else {
      text += {'%', kDigits[byte >> 4], kDigits[byte & 0xf]};
    }
  }
  return text;
}

std::optional<std::string> percent_decode(std::string_view text) {
  std::string bytes;
  for (size_t i = 0; i < text.size(); i++) {
    if (text[i] != '%') {
      bytes += text[i];
      continue;
    }
    if (i + 2 >= text.size() || std::max(digit_value(text[i + 1]), digit_value(text[i + 2])) > 15)
      return std::nullopt;
    bytes += static_cast<char>(digit_value(text[i + 1]) << 4 | digit_value(text[i + 2]));
    i += 2;
  }
  return bytes;
}

}  // namespace graft
