// Apple's "bplist00" format: a header, the values, a table of their offsets, and a trailer.
// Each value begins with a byte that has its kind in the high half and its size in the low.
#include <endian.h>
#include <objc/runtime.h>

#include <bit>
#include <string>
#include <string_view>
#include <vector>

#include "foundation/coding/archive.h"
#include "foundation/collections/object_table.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/allocator.h"
#include "foundation/values/number_access.h"

namespace graft {
namespace {

constexpr std::string_view kListHeader = "bplist00";
constexpr size_t kListTrailerSize = 32;

enum Marker : uint8_t {
  kFalseMarker = 0x08,
  kTrueMarker = 0x09,
  kIntegerMarker = 0x10,  // Its low half is the logarithm of the size.
  kRealMarker = 0x20,
  kDataMarker = 0x40,
  kAsciiMarker = 0x50,
  kUtf16Marker = 0x60,
  kReferenceMarker = 0x80,
  kArrayMarker = 0xA0,
  kDictionaryMarker = 0xD0,
  kCountFollows = 0x0F,
};

unsigned bytes_needed(uint64_t value) { return std::bit_ceil((std::bit_width(value) + 7U) / 8U); }

class ListWriter {
 public:
  NSData *write(id root) {
    number(root);
    index_size_ = bytes_needed(values_.size());
    std::vector<size_t> offsets;
    for (const Value &value : values_) {
      offsets.push_back(bytes_.size());
      put_value(value);
    }
    size_t table = bytes_.size();
    for (size_t offset : offsets) put(offset, bytes_needed(table));
    put(bytes_needed(table) << 8 | index_size_, 8);
    for (size_t field : {values_.size(), size_t{0}, table}) put(field, 8);
    return [NSData dataWithBytes:bytes_.data() length:bytes_.size()];
  }

 private:
  struct Value {
    id object;
    Marker kind;  // Any string is kAsciiMarker, and any number kIntegerMarker.
    // A collection's, in members_. A dictionary has its keys and then its values.
    size_t first_member = 0;
    size_t member_count = 0;
  };

  struct Member {
    id object;
    size_t index = 0;
  };

  static Marker kind_of(id object) {
    if (is_concrete_string(object)) return kAsciiMarker;
    if (is_tagged_number(object)) return kIntegerMarker;
    if (object_getClass(object) == [NSKeyedArchiveReference class]) return kReferenceMarker;
    if ([object isKindOfClass:[NSDictionary class]]) return kDictionaryMarker;
    if ([object isKindOfClass:[NSArray class]]) return kArrayMarker;
    if ([object isKindOfClass:[NSString class]]) return kAsciiMarker;
    return [object isKindOfClass:[NSNumber class]] ? kIntegerMarker : kDataMarker;
  }

  // Gives the object and all within it their indexes. Equal strings share one.
  size_t number(id object) {
    size_t index = values_.size();
    Marker kind = kind_of(object);
    if (kind == kAsciiMarker) {
      size_t entry = strings_.add(object);
      if (size_t known = strings_.number(entry)) return known;  // The root is not a string.
      strings_.set_number(entry, index);
    }
    size_t first = members_.size();
    if (kind == kArrayMarker) {
      for (id member in object) members_.push_back({member});
    } else if (kind == kDictionaryMarker) {
      for (id key in object) members_.push_back({key});
      for (id key in object) members_.push_back({[(NSDictionary *)object objectForKey:key]});
    }
    size_t end = members_.size();
    values_.push_back({object, kind, first, end - first});
    for (size_t each = first; each < end; ++each) {
      size_t numbered = number(members_[each].object);
      members_[each].index = numbered;
    }
    return index;
  }

  void put(uint64_t value, unsigned size) {
    value = htobe64(value);
    bytes_.append(reinterpret_cast<const char *>(&value + 1) - size, size);
  }

  void put_integer(uint64_t value) {
    put(kIntegerMarker | std::countr_zero(bytes_needed(value)), 1);
    put(value, bytes_needed(value));
  }

  void put_counted(Marker marker, size_t count) {
    put(marker | MIN(count, size_t{kCountFollows}), 1);
    if (count >= kCountFollows) put_integer(count);
  }

  void put_number(NSNumber *number) {
    char type = *number.objCType;
    if (is_boolean_object(number)) return put(number.boolValue ? kTrueMarker : kFalseMarker, 1);
    if (type == 'f') {
      put(kRealMarker | 2, 1);
      put(std::bit_cast<uint32_t>(number.floatValue), 4);
    } else if (type == 'd') {
      put(kRealMarker | 3, 1);
      put(std::bit_cast<uint64_t>(number.doubleValue), 8);
    } else if (type == 'Q' && number.unsignedLongLongValue > INT64_MAX) {
      put(kIntegerMarker | 4, 1);  // Eight bytes would read as negative.
      put(0, 8);
      put(number.unsignedLongLongValue, 8);
    } else {
      put_integer(number.longLongValue);
    }
  }

  void put_string(NSString *string) {
    BorrowedText text(string);
    bool is_ascii = text.is_ascii();
    put_counted(is_ascii ? kAsciiMarker : kUtf16Marker, text.size());
    if (!text.is_wide()) return void(bytes_ += text.narrow());
    for (size_t index = 0; index < text.size(); ++index) put(text[index], is_ascii ? 1 : 2);
  }

  void put_value(const Value &value) {
    id object = value.object;
    if (value.kind == kAsciiMarker) return put_string(object);
    if (value.kind == kIntegerMarker) return put_number(object);
    if (value.kind == kReferenceMarker) {
      NSUInteger index = [(NSKeyedArchiveReference *)object index];
      put(kReferenceMarker | (bytes_needed(index) - 1), 1);
      put(index, bytes_needed(index));
    } else if (value.kind == kDataMarker) {
      NSData *data = object;
      put_counted(kDataMarker, data.length);
      bytes_ += std::string_view(static_cast<const char *>(data.bytes), data.length);
    } else {
      put_counted(value.kind, value.member_count / (value.kind == kArrayMarker ? 1 : 2));
      for (size_t each = 0; each < value.member_count; ++each)
        put(members_[value.first_member + each].index, index_size_);
    }
  }

  std::vector<Value> values_;
  std::vector<Member> members_;
  NumberedTable strings_;
  std::string bytes_ = std::string(kListHeader);
  unsigned index_size_ = 0;
};

struct DamagedList {};

class ListReader {
 public:
  explicit ListReader(std::string_view bytes) : bytes_(bytes), unread_(bytes.size()) {}

  id read() {
    require(bytes_.starts_with(kListHeader) && bytes_.size() > kListTrailerSize);
    size_t at = bytes_.size() - kListTrailerSize + 6;
    offset_size_ = take_integer(at, 1);
    index_size_ = take_integer(at, 1);
    size_t count = take_integer(at, 8);
    size_t root = take_integer(at, 8);
    table_ = take_integer(at, 8);
    require(count <= bytes_.size() && table_ <= bytes_.size());
    values_.resize(count);
    return value_at(root, 0);
  }

 private:
  struct Value {
    id object = nil;     // Autoreleased.
    size_t members = 0;  // At every depth.
  };

  // An archive needs five levels. The limit also ends a list that contains itself.
  static constexpr unsigned kMaxDepth = 32;

  static void require(bool condition) {
    if (!condition) throw DamagedList();
  }

  // No byte of a sound list is read twice, so values that overlap cannot multiply the work.
  std::string_view take(size_t &at, size_t size) {
    require(at <= bytes_.size() && size <= bytes_.size() - at && size <= unread_);
    unread_ -= size;
    at += size;
    return bytes_.substr(at - size, size);
  }

  uint64_t take_integer(size_t &at, size_t size) {
    require(size >= 1 && size <= 8);
    uint64_t value = 0;
    for (unsigned char byte : take(at, size)) value = value << 8 | byte;
    return value;
  }

  size_t take_count(size_t &at, unsigned low) {
    if (low != kCountFollows) return low;
    size_t count = take_integer(at, size_t{1} << (take_integer(at, 1) & 0x0F));
    require(count <= unread_);
    return count;
  }

  // Nor can a collection that is mentioned many times, as its members count each time.
  void expand(size_t members) {
    expanded_ += members;
    require(expanded_ <= bytes_.size());
  }

  Buffer<id> take_members(size_t &at, size_t count, unsigned depth) {
    expand(count);
    Buffer<id> members(count);
    for (id &member : members) member = value_at(take_integer(at, index_size_), depth + 1);
    return members;
  }

  NSString *take_string(size_t &at, size_t count, size_t unit_size) {
    if (unit_size == 1) {
      std::string_view ascii = take(at, count);
      require(is_ascii(ascii));
      return [make_ascii_string(ascii) autorelease];
    }
    std::vector<unichar> units(count);
    for (unichar &unit : units) unit = take_integer(at, unit_size);
    return [NSString stringWithCharacters:units.data() length:count];
  }

  id value_at(size_t index, unsigned depth) {
    require(index < values_.size() && depth < kMaxDepth);
    Value &value = values_[index];
    if (value.object) {
      expand(value.members);
    } else {
      size_t entry = table_ + index * offset_size_;
      size_t before = expanded_;
      value.object = parse(take_integer(entry, offset_size_), depth);
      value.members = expanded_ - before;
    }
    return value.object;
  }

  id parse(size_t at, unsigned depth) {
    unsigned marker = take_integer(at, 1);
    unsigned low = marker & 0x0F;
    if (marker == kFalseMarker || marker == kTrueMarker) return boolean_object(marker & 1);
    switch (marker & 0xF0) {
      case kIntegerMarker:
        if (low != 4) return @(static_cast<int64_t>(take_integer(at, size_t{1} << low)));
        require(take_integer(at, 8) == 0);
        return @(take_integer(at, 8));
      case kRealMarker:
        if (low == 2) return @(std::bit_cast<float>(static_cast<uint32_t>(take_integer(at, 4))));
        require(low == 3);
        return @(std::bit_cast<double>(take_integer(at, 8)));
      case kDataMarker: {
        std::string_view data = take(at, take_count(at, low));
        return [NSData dataWithBytes:data.data() length:data.size()];
      }
      case kAsciiMarker:
        return take_string(at, take_count(at, low), 1);
      case kUtf16Marker:
        return take_string(at, take_count(at, low), 2);
      case kReferenceMarker:
        return [NSKeyedArchiveReference referenceTo:take_integer(at, low + 1)];
      case kArrayMarker: {
        Buffer<id> members = take_members(at, take_count(at, low), depth);
        return [NSArray arrayWithObjects:members.data() count:members.size()];
      }
      case kDictionaryMarker: {
        size_t count = take_count(at, low);
        Buffer<id> members = take_members(at, 2 * count, depth);
        for (size_t key = 0; key < count; ++key) require(is_concrete_string(members[key]));
        return [NSDictionary dictionaryWithObjects:members.data() + count
                                           forKeys:members.data()
                                             count:count];
      }
      default:
        throw DamagedList();
    }
  }

  std::string_view bytes_;
  size_t unread_;
  size_t offset_size_ = 0;
  size_t index_size_ = 0;
  size_t table_ = 0;
  size_t expanded_ = 0;
  std::vector<Value> values_;
};

}  // namespace

NSData *write_binary_property_list(id list) { return ListWriter().write(list); }

id read_binary_property_list(NSData *data) {
  try {
    return ListReader({static_cast<const char *>(data.bytes), data.length}).read();
  } catch (const DamagedList &) {
    return nil;
  }
}

}  // namespace graft
