// URL references and percent-encoding, after RFC 3986.
#pragma once

#include <optional>
#include <string>

namespace graft {

class CharacterSet;

// Each part is still percent-encoded. An absent part differs from an empty one.
struct Url {
  using Part = std::optional<std::string>;

  // Nothing if the text has a character that no URL may, a bad escape, or a port that is no number.
  static std::optional<Url> parse(std::string_view text);

  std::string text() const;
  bool has_authority() const { return user || password || host || port; }
  // Like mailto:someone, it has no hierarchy.
  bool is_opaque() const { return scheme && !has_authority() && !path.starts_with('/'); }
  Url resolved_against(const Url &base) const;

  bool operator==(const Url &) const = default;

  Part scheme, user, password, host, port;
  std::string path;
  Part query, fragment;
};

bool is_url_scheme(std::string_view text);
std::string remove_dot_segments(std::string_view path);

// Only ASCII can be allowed.
std::string percent_encode(std::string_view bytes, const CharacterSet &allowed);
// Nothing if a percent sign lacks its two digits.
std::optional<std::string> percent_decode(std::string_view text);

}  // namespace graft
