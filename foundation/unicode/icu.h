// ICU's C API, loaded on first use so that a program that stays with ASCII never pays for it.
//
//   UErrorCode status = U_ZERO_ERROR;
//   IcuOwner<UCalendar> calendar(ICU(ucal_open)(..., &status), ICU(ucal_close));
#pragma once

#define U_SHOW_CPLUSPLUS_API 0
#include <unicode/utypes.h>

#include <atomic>
#include <memory>
#include <string>

// The named ICU function. Its header must be included; nothing links to it.
#define ICU(function) GRAFT_ICU_VERSIONED(function)
#define GRAFT_ICU_VERSIONED(symbol)                                                   \
  ([] {                                                                               \
    static constinit std::atomic<void *> slot;                                        \
    return reinterpret_cast<decltype(&(symbol))>(graft::icu_function(slot, #symbol)); \
  }())

namespace graft {

// Ends the process, naming the library, if ICU is not installed.
void *find_icu_function(const char *symbol);

// Threads that race to fill the slot store the same address, which stays valid for good.
inline void *icu_function(std::atomic<void *> &slot, const char *symbol) {
  void *function = slot.load(std::memory_order_acquire);
  if (function == nullptr) {
    function = find_icu_function(symbol);
    slot.store(function, std::memory_order_release);
  }
  return function;
}

template <typename T>
using IcuOwner = std::unique_ptr<T, void (*)(T *)>;

// ICU counts in int32_t. Raises NSInvalidArgumentException for anything longer.
int32_t icu_length(size_t length);

// Raises NSInternalInconsistencyException, naming the error, if `status` is one.
void check_icu_status(UErrorCode status);

// Collects the output of `write(buffer, capacity, &status)`, which returns the length it needs.
template <typename String = std::u16string, typename Write>
String icu_string(size_t expected_length, UErrorCode &status, Write write) {
  String result(expected_length, 0);
  int32_t length = write(result.data(), icu_length(result.size()), &status);
  if (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    result.resize(length);
    length = write(result.data(), length, &status);
  }
  result.resize(U_SUCCESS(status) ? length : 0);
  return result;
}

// The same, for a call that no input can make fail.
template <typename String = std::u16string, typename Write>
String icu_string(size_t expected_length, Write write) {
  UErrorCode status = U_ZERO_ERROR;
  String result = icu_string<String>(expected_length, status, write);
  check_icu_status(status);
  return result;
}

}  // namespace graft
