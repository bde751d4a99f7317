#include "cli/inspect/declarations.h"

#include <algorithm>
#include <map>

#include "runtime/abi/property_attributes.h"
#include "runtime/abi/type_encoding.h"

namespace graft::cli {
namespace {

// Declarations nest no deeper, so that a corrupt encoding cannot exhaust the stack.
constexpr unsigned kMaxDeclarationDepth = 64;

std::string_view word_for(const std::map<char, std::string_view> &words, char code) {
  const auto found = words.find(code);
  return found == words.end() ? "" : found->second;
}

std::string_view scalar_name(char code) {
  static const std::map<char, std::string_view> names = {
      {'c', "char"},  {'C', "unsigned char"}, {'s', "short"},       {'S', "unsigned short"},
      {'i', "int"},   {'I', "unsigned int"},  {'l', "int32_t"},     {'L', "uint32_t"},
      {'q', "long"},  {'Q', "unsigned long"}, {'t', "__int128"},    {'T', "unsigned __int128"},
      {'f', "float"}, {'d', "double"},        {'D', "long double"}, {'B', "bool"},
      {'v', "void"},  {'#', "Class"},         {':', "SEL"}};
  return word_for(names, code);
}

std::string_view qualifier_name(char code) {
  static const std::map<char, std::string_view> names = {
      {'r', "const "}, {'n', "in "},     {'N', "inout "},    {'o', "out "},    {'O', "bycopy "},
      {'R', "byref "}, {'V', "oneway "}, {'j', "_Complex "}, {'A', "_Atomic "}};
  return word_for(names, code);
}

std::string with_declarator(std::string_view type, const std::string &declarator) {
  return std::string(type) + (declarator.empty() || declarator[0] == '[' ? "" : " ") + declarator;
}

std::string undecoded(std::string_view encoding, const std::string &declarator) {
  return with_declarator("/* " + std::string(encoding.empty() ? "unknown type" : encoding) + " */",
                         declarator);
}

std::vector<std::string> split_types(const std::string &encoding) {
  std::vector<std::string> types;
  MethodTypes rest(encoding.c_str());
  for (std::string_view type; !(type = rest.next()).empty();) types.emplace_back(type);
  return types;
}

// Clang encodes BOOL and char alike, and a lone one is nearly always a BOOL.
std::string declare_whole(std::string_view type, const std::string &declarator, unsigned depth);
std::string declare_part(std::string_view type, const std::string &declarator, unsigned depth);

// `signature` is the result, the block itself and the arguments. Only a protocol records it.
std::string declare_block(std::string_view signature, const std::string &declarator,
                          unsigned depth) {
  const std::vector<std::string> types = split_types(std::string(signature));
  if (types.size() < 2) return with_declarator("id /* block */", declarator);
  std::vector<std::string> arguments;
  for (size_t index = 2; index < types.size(); ++index) {
    arguments.push_back(declare_whole(types[index], "", depth));
  }
  const std::string list = arguments.empty() ? "void" : join(arguments, ", ");
  return declare_whole(types[0], "(^" + declarator + ")(" + list + ")", depth);
}

std::string_view between_ends(std::string_view text) {
  return text.size() < 2 ? "" : text.substr(1, text.size() - 2);
}

std::string declare_object(std::string_view detail, const std::string &declarator, unsigned depth) {
  if (detail.starts_with('?'))
    return declare_block(between_ends(detail.substr(1)), declarator, depth);
  std::string name(between_ends(detail));
  for (size_t seam = 0; (seam = name.find("><", seam)) != std::string::npos;)
    name.replace(seam, 2, ", ");
  if (name.empty() || name[0] == '<') return with_declarator("id" + name, declarator);
  return name + " *" + declarator;
}

std::string declare_record(std::string_view type, const std::string &declarator) {
  const std::string_view inside = between_ends(type);
  const std::string_view name = inside.substr(0, inside.find('='));
  const std::string keyword = type[0] == '{' ? "struct " : "union ";
  return with_declarator(keyword + std::string(name == "?" ? "{...}" : name), declarator);
}

std::string declare_part(std::string_view type, const std::string &declarator, unsigned depth) {
  if (type.empty() || ++depth > kMaxDeclarationDepth) return undecoded(type, declarator);
  const std::string_view rest = type.substr(1);
  switch (type[0]) {
    case '*':
      return "char *" + declarator;
    case '^':
      if (rest == "?") return "void (*" + declarator + ")()";
      return declare_part(rest, rest.starts_with('[') ? "(*" + declarator + ")" : "*" + declarator,
                          depth);
    case '@':
      return declare_object(rest, declarator, depth);
    case '[': {
      const std::string_view inside = between_ends(type);
      const std::string count(inside.substr(0, inside.find_first_not_of("0123456789")));
      return declare_part(inside.substr(count.size()), declarator + "[" + count + "]", depth);
    }
    case '{':
    case '(':
      return declare_record(type, declarator);
    case 'b':
      return with_declarator("unsigned int", declarator) + " : " + std::string(rest);
    default:
      if (const std::string_view qualifier = qualifier_name(type[0]); !qualifier.empty()) {
        return std::string(qualifier) + declare_part(rest, declarator, depth);
      }
      const std::string_view scalar = scalar_name(type[0]);
      return scalar.empty() || !rest.empty() ? undecoded(type, declarator)
                                             : with_declarator(scalar, declarator);
  }
}

std::string declare_whole(std::string_view type, const std::string &declarator, unsigned depth) {
  return type == "c" ? with_declarator("BOOL", declarator) : declare_part(type, declarator, depth);
}

}  // namespace

std::string declare(const std::string &encoding, const std::string &name) {
  if (first_type(encoding.c_str()) != encoding) return undecoded(encoding, name);
  return declare_whole(encoding, name, 0);
}

std::string declare(const MethodInfo &method) {
  // The result, self and _cmd come before the arguments.
  constexpr size_t kFirstArgument = 3;
  std::vector<std::string> types = split_types(method.encoding);
  // Clang encodes a vector as nothing at all, which leaves no way to tell which type is whose.
  const size_t count =
      kFirstArgument + std::count(method.selector.begin(), method.selector.end(), ':');
  if (types.size() != count) types.assign(count, "");

  std::string text = (method.is_class_method ? "+ (" : "- (") + declare(types[0]) + ")";
  size_t next = kFirstArgument;
  for (const char character : method.selector) {
    text += character;
    if (character != ':') continue;
    text += "(" + declare(types[next]) + ")arg" + std::to_string(next + 1 - kFirstArgument);
    if (++next < count) text += ' ';
  }
  return text;
}

DecodedProperty decode(const PropertyInfo &property) {
  static const std::map<char, std::string_view> words = {
      {'R', "readonly"},  {'C', "copy"},    {'&', "strong"}, {'W', "weak"},
      {'N', "nonatomic"}, {'G', "getter="}, {'S', "setter="}};
  DecodedProperty decoded;
  if (property.is_class_property) decoded.attributes.emplace_back("class");

  // A C++ type's name can hold commas.
  const std::string &all = property.attributes;
  const std::string encoding(all.starts_with('T') ? first_type(all.c_str() + 1) : "");
  for (const auto &[name, value] :
       split_attributes(all.c_str() + (encoding.empty() ? 0 : 1 + encoding.size()))) {
    if (name == "V") decoded.ivar = value;
    if (name == "D") decoded.is_dynamic = true;
    const std::string word(name.size() == 1 ? word_for(words, name[0]) : "");
    if (word.empty()) continue;
    decoded.attributes.insert(name == "N" ? decoded.attributes.begin() : decoded.attributes.end(),
                              word + std::string(value));
  }
  decoded.type = declare(encoding);
  const std::string list =
      decoded.attributes.empty() ? "" : "(" + join(decoded.attributes, ", ") + ")";
  decoded.declaration = "@property" + list + " " + declare(encoding, property.name);
  return decoded;
}

std::string join(const std::vector<std::string> &parts, std::string_view separator) {
  std::string text;
  for (const std::string &part : parts)
    text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

}  // namespace graft::cli
