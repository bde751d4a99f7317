// Opens the module graft-json, which lies beside this library.
#include <dlfcn.h>
#include <limits.h>
#include <string.h>

#include <atomic>
#include <string>

#include "foundation/json/json_reader.h"
#include "foundation/platform/fatal.h"

namespace graft {

static void *find_json_reader() {
  // "$ORIGIN" would not do: under a sanitizer, the caller of dlopen() is the sanitizer.
  Dl_info info;
  void *own_library = nullptr;
  char folder[PATH_MAX] = "";
  dladdr1(reinterpret_cast<void *>(&read_json), &info, &own_library, RTLD_DL_LINKMAP);
  dlinfo(own_library, RTLD_DI_ORIGIN, folder);
  std::string path =
      std::string(folder) + "/libgraft-json" + strstr(basename(info.dli_fname), ".so");
  void *module = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  if (void *reader = module ? dlsym(module, "graft_readJson") : nullptr) return reader;
  abort_with_message("Foundation cannot load its JSON reader: %s", dlerror());
}

JsonError read_json(std::string_view text, JsonVisitor &visitor) {
  // Threads that race store the same address.
  static constinit std::atomic<void *> reader;
  if (!reader) reader = find_json_reader();
  JsonError error;
  reinterpret_cast<decltype(&graft_readJson)>(reader.load())(text, visitor, error);
  return error;
}

}  // namespace graft
