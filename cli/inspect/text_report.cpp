// A file's contents as the interfaces that would declare them.
#include "cli/inspect/declarations.h"
#include "cli/inspect/reports.h"

namespace graft::cli {
namespace {

std::string line_with_notes(std::string code, std::vector<std::string> notes) {
  constexpr size_t kNoteColumn = 52;
  std::erase(notes, "");
  if (notes.empty()) return code + '\n';
  code.resize(std::max(code.size() + 2, kNoteColumn), ' ');
  return code + "// " + join(notes, ", ") + '\n';
}

std::string note(const std::string &label, const std::string &value) {
  return value.empty() ? "" : label + " " + value;
}

std::string in_bytes(uint32_t size) {
  return std::to_string(size) + (size == 1 ? " byte" : " bytes");
}

std::string adopted_protocols(const Members &members) {
  return members.protocols.empty() ? "" : " <" + join(members.protocols, ", ") + ">";
}

std::string members_and_end(const Members &members) {
  std::string text;
  for (const PropertyInfo &property : members.properties) {
    const DecodedProperty decoded = decode(property);
    text += line_with_notes(decoded.declaration + ";",
                            {note("ivar", decoded.ivar), decoded.is_dynamic ? "dynamic" : ""});
  }
  bool is_in_optional_part = false;
  for (const MethodInfo &method : members.methods) {
    if (method.is_optional && !is_in_optional_part) text += "@optional\n";
    is_in_optional_part = method.is_optional;
    text += line_with_notes(declare(method) + ";",
                            {note("hidden by", method.hidden_by), note("hides", method.hides),
                             note("overrides", method.overrides)});
  }
  return text + "@end\n";
}

std::string class_interface(const ClassInfo &cls) {
  const std::string head = "@interface " + cls.name + note(" :", cls.superclass) +
                           adopted_protocols(cls) + (cls.ivars.empty() ? "" : " {");
  std::string text = line_with_notes(
      head, {"instance size " + std::to_string(cls.instance_size), cls.uses_arc ? "ARC" : ""});
  for (const IvarInfo &ivar : cls.ivars) {
    text += line_with_notes(
        "  " + declare(ivar.encoding, ivar.name) + ";",
        {"offset " + std::to_string(ivar.offset), in_bytes(ivar.size), ivar.ownership});
  }
  return text + (cls.ivars.empty() ? "" : "}\n") + members_and_end(cls);
}

}  // namespace

std::string text_report(const Contents &contents) {
  std::vector<std::string> parts;
  parts.reserve(contents.classes.size());
  for (const ClassInfo &cls : contents.classes) parts.push_back(class_interface(cls));
  for (const CategoryInfo &category : contents.categories) {
    parts.push_back("@interface " + category.class_name + " (" + category.name + ")" +
                    adopted_protocols(category) + '\n' + members_and_end(category));
  }
  for (const Members &protocol : contents.protocols) {
    parts.push_back("@protocol " + protocol.name + adopted_protocols(protocol) + '\n' +
                    members_and_end(protocol));
  }
  return parts.empty() ? "// No Objective-C classes, categories or protocols.\n"
                       : join(parts, "\n");
}

}  // namespace graft::cli
