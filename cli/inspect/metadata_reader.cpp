#include "cli/inspect/metadata_reader.h"

#include <algorithm>
#include <boost/locale/utf.hpp>

#include "cli/inspect/loaded_file.h"
#include "runtime/abi/ivar_layout.h"
#include "runtime/abi/metadata.h"

// The address of a field of the structure at `base`.
#define FIELD(base, type, field) ((base) + offsetof(type, field))

namespace graft::cli {
namespace {

enum class Side : bool { kInstance, kClass };

class MetadataReader {
 public:
  explicit MetadataReader(const ElfFile &file) : file_(file) {}

  void read(Contents &contents) {
    for (const Address place : file_.pointers_in("objc_classlist")) {
      contents.classes.push_back(read_class(file_.read_pointer(place)));
    }
    for (const Address place : file_.pointers_in("objc_catlist")) {
      contents.categories.push_back(read_category(file_.read_pointer(place)));
    }
    for (const Address place : file_.pointers_in("objc_protolist")) {
      contents.protocols.push_back(read_protocol(file_.read_pointer(place)));
    }
  }

 private:
  std::string read_text(Address place) { return printable(file_.read_string(place)); }

  Address description_of(Address cls) { return file_.read_pointer(FIELD(cls, objc_class, data)); }

  // Of the class or metaclass that the pointer at `place` points to.
  std::string read_class_name(Address place) {
    const std::string_view symbol = file_.read_import(place);
    // OBJC_CLASS_$_Name or OBJC_METACLASS_$_Name.
    if (const size_t mark = symbol.find("_$_"); mark != symbol.npos)
      return printable(symbol.substr(mark + 3));
    const Address cls = file_.read_pointer(place);
    return cls ? read_text(FIELD(description_of(cls), ClassDescription, name)) : "";
  }

  // Visits the address of each entry of the list that the pointer at `place` points to.
  template <typename Entry, typename Visit>
  void for_each_entry(Address place, Visit visit) {
    const Address list = file_.read_pointer(place);
    if (!list) return;
    if (file_.read_uint32(FIELD(list, EntryList<Entry>, entry_size)) != sizeof(Entry)) {
      file_.fail("corrupt: a list in its Objective-C metadata has entries of the wrong size");
    }
    const uint32_t count = file_.read_uint32(FIELD(list, EntryList<Entry>, count));
    for (size_t index = 0; index < count; ++index) {
      visit(list + sizeof(EntryList<Entry>) + index * sizeof(Entry));
    }
  }

  void read_methods(Address place, Side side, Members &members, bool is_optional = false) {
    for_each_entry<objc_method>(place, [&](Address method) {
      members.methods.push_back({read_text(FIELD(method, objc_method, name)),
                                 read_text(FIELD(method, objc_method, types)), side == Side::kClass,
                                 is_optional});
    });
  }

  void read_properties(Address place, Side side, Members &members) {
    for_each_entry<objc_property>(place, [&](Address property) {
      members.properties.push_back({read_text(FIELD(property, objc_property, name)),
                                    read_text(FIELD(property, objc_property, attributes)),
                                    side == Side::kClass});
    });
  }

  void read_protocol_names(Address place, Members &members) {
    const Address list = file_.read_pointer(place);
    const uint32_t count = list ? file_.read_uint32(list) : 0;
    for (size_t index = 0; index < count; ++index) {
      const Address protocol =
          file_.read_pointer(list + sizeof(ProtocolList) + index * sizeof(Address));
      members.protocols.push_back(read_text(FIELD(protocol, ProtocolDescription, name)));
    }
  }

  // The offsets, in rising order, of the words that a layout string marks.
  std::vector<size_t> read_layout(Address place, const ClassInfo &cls) {
    const size_t first_word = (cls.instance_start + sizeof(Address) - 1) / sizeof(Address);
    std::vector<size_t> offsets;
    for_each_marked_word(
        reinterpret_cast<const uint8_t *>(file_.read_string(place).data()),
        [&](size_t word) { offsets.push_back((first_word + word) * sizeof(Address)); });
    return offsets;
  }

  void read_ivars(Address description, ClassInfo &cls) {
    const auto strong = read_layout(FIELD(description, ClassDescription, strong_ivar_layout), cls);
    const auto weak = read_layout(FIELD(description, ClassDescription, weak_ivar_layout), cls);
    for_each_entry<objc_ivar>(FIELD(description, ClassDescription, ivars), [&](Address entry) {
      const Address offset = file_.read_pointer(FIELD(entry, objc_ivar, offset));
      if (!offset) return;
      IvarInfo ivar{read_text(FIELD(entry, objc_ivar, name)),
                    read_text(FIELD(entry, objc_ivar, type)), file_.read_uint32(offset),
                    file_.read_uint32(FIELD(entry, objc_ivar, size)),
                    std::min(file_.read_uint32(FIELD(entry, objc_ivar, log2_alignment)), 31U)};
      const auto is_marked_in = [&ivar](const std::vector<size_t> &marked) {
        const auto first = std::lower_bound(marked.begin(), marked.end(), ivar.offset);
        // A bit-field's size is its type's, which can reach into the next ivar.
        return first != marked.end() && *first - ivar.offset < ivar.size &&
               !ivar.encoding.starts_with('b');
      };
      if (is_marked_in(strong)) ivar.ownership = "strong";
      if (is_marked_in(weak)) ivar.ownership += ivar.ownership.empty() ? "weak" : ", weak";
      if (ivar.ownership.empty() && cls.uses_arc && ivar.encoding.starts_with('@')) {
        ivar.ownership = "unretained";
      }
      cls.ivars.push_back(std::move(ivar));
    });
  }

  ClassInfo read_class(Address address) {
    const Address description = description_of(address);
    const Address metaclass = file_.read_pointer(FIELD(address, objc_class, isa));
    ClassInfo cls;
    cls.name = read_text(FIELD(description, ClassDescription, name));
    cls.superclass = read_class_name(FIELD(address, objc_class, superclass));
    cls.root_class = read_class_name(FIELD(metaclass, objc_class, isa));
    cls.instance_start = file_.read_uint32(FIELD(description, ClassDescription, instance_start));
    cls.instance_size = file_.read_uint32(FIELD(description, ClassDescription, instance_size));
    cls.uses_arc = file_.read_uint32(FIELD(description, ClassDescription, flags)) &
                   ClassDescription::kCompiledWithArc;
    read_ivars(description, cls);
    read_protocol_names(FIELD(description, ClassDescription, protocols), cls);
    for (const Side side : {Side::kClass, Side::kInstance}) {
      const Address each = side == Side::kClass ? description_of(metaclass) : description;
      read_properties(FIELD(each, ClassDescription, properties), side, cls);
      read_methods(FIELD(each, ClassDescription, methods), side, cls);
    }
    return cls;
  }

  CategoryInfo read_category(Address address) {
    CategoryInfo category;
    category.name = read_text(FIELD(address, objc_category, name));
    category.class_name = read_class_name(FIELD(address, objc_category, cls));
    read_protocol_names(FIELD(address, objc_category, protocols), category);
    read_properties(FIELD(address, objc_category, class_properties), Side::kClass, category);
    read_properties(FIELD(address, objc_category, instance_properties), Side::kInstance, category);
    read_methods(FIELD(address, objc_category, class_methods), Side::kClass, category);
    read_methods(FIELD(address, objc_category, instance_methods), Side::kInstance, category);
    return category;
  }

  Members read_protocol(Address address) {
    using Protocol = ProtocolDescription;
    Members protocol;
    protocol.name = read_text(FIELD(address, Protocol, name));
    read_protocol_names(FIELD(address, Protocol, protocols), protocol);
    read_properties(FIELD(address, Protocol, class_properties), Side::kClass, protocol);
    read_properties(FIELD(address, Protocol, instance_properties), Side::kInstance, protocol);
    read_methods(FIELD(address, Protocol, instance_methods), Side::kInstance, protocol);
    read_methods(FIELD(address, Protocol, class_methods), Side::kClass, protocol);
    read_methods(FIELD(address, Protocol, optional_instance_methods), Side::kInstance, protocol,
                 true);
    read_methods(FIELD(address, Protocol, optional_class_methods), Side::kClass, protocol, true);
    if (Address types = file_.read_pointer(FIELD(address, Protocol, extended_method_types))) {
      for (MethodInfo &method : protocol.methods) {
        method.encoding = read_text(types);
        types += sizeof(Address);
      }
    }
    return protocol;
  }

  LoadedFile file_;
};

}  // namespace

void read_metadata(const ElfFile &file, Contents &contents) { MetadataReader(file).read(contents); }

std::string printable(std::string_view bytes) {
  namespace utf = boost::locale::utf;
  std::string text;
  for (const char *next = bytes.begin(); next != bytes.end();) {
    const char *start = next;
    const utf::code_point character = utf::utf_traits<char>::decode(next, bytes.end());
    const bool is_control = character < ' ' || (character >= 0x7f && character < 0xa0);
    if (utf::is_valid_codepoint(character) && !is_control) {
      text.append(start, next);
      continue;
    }
    constexpr std::string_view kHexDigits = "0123456789abcdef";
    const auto byte = static_cast<uint8_t>(*start);
    text += {'\\', 'x', kHexDigits[byte >> 4U], kHexDigits[byte & 0xfU]};
    next = start + 1;
  }
  return text;
}

}  // namespace graft::cli
