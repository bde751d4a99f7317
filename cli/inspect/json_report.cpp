// A file's contents for other tools.
#include <nlohmann/json.hpp>

#include "cli/inspect/declarations.h"
#include "cli/inspect/reports.h"

namespace graft::cli {
namespace {

using Json = nlohmann::ordered_json;

Json text_or_null(const std::string &text) { return text.empty() ? Json() : Json(text); }

template <typename Item, typename Convert>
Json json_array(const std::vector<Item> &items, Convert convert) {
  Json array = Json::array();
  for (const Item &item : items) array.push_back(convert(item));
  return array;
}

Json ivar_json(const IvarInfo &ivar) {
  return {{"name", ivar.name},
          {"encoding", ivar.encoding},
          {"type", declare(ivar.encoding)},
          {"offset", ivar.offset},
          {"size", ivar.size},
          {"alignment", 1U << ivar.log2_alignment},
          {"ownership", text_or_null(ivar.ownership)}};
}

Json property_json(const PropertyInfo &property) {
  const DecodedProperty decoded = decode(property);
  return {{"name", property.name},
          {"encoding", property.attributes},
          {"type", decoded.type},
          {"attributes", decoded.attributes},
          {"ivar", text_or_null(decoded.ivar)},
          {"dynamic", decoded.is_dynamic},
          {"declaration", decoded.declaration}};
}

Json method_json(const MethodInfo &method) {
  return {{"selector", method.selector},
          {"kind", method.is_class_method ? "class" : "instance"},
          {"encoding", method.encoding},
          {"declaration", declare(method)},
          {"optional", method.is_optional},
          {"hides", text_or_null(method.hides)},
          {"hidden_by", text_or_null(method.hidden_by)},
          {"overrides", text_or_null(method.overrides)}};
}

Json members_json(const Members &members, const Json &particulars) {
  Json json = {{"name", members.name}};
  json.update(particulars);
  json["protocols"] = members.protocols;
  json["properties"] = json_array(members.properties, property_json);
  json["methods"] = json_array(members.methods, method_json);
  return json;
}

Json class_json(const ClassInfo &cls) {
  return members_json(cls, {{"superclass", text_or_null(cls.superclass)},
                            {"instance_start", cls.instance_start},
                            {"instance_size", cls.instance_size},
                            {"arc", cls.uses_arc},
                            {"ivars", json_array(cls.ivars, ivar_json)}});
}

Json category_json(const CategoryInfo &category) {
  return members_json(category, {{"class", category.class_name}});
}

Json protocol_json(const Members &protocol) { return members_json(protocol, Json::object()); }

}  // namespace

std::string json_report(const Contents &contents) {
  const Json json = {{"classes", json_array(contents.classes, class_json)},
                     {"categories", json_array(contents.categories, category_json)},
                     {"protocols", json_array(contents.protocols, protocol_json)}};
  // Decoding a corrupt encoding can split a character.
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace graft::cli
