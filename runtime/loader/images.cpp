#include "runtime/loader/images.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/auxv.h>

#include <cstring>

namespace graft {
namespace {

const ImageSections *sections_in_notes(uintptr_t address, const Elf64_Phdr &segment) {
  const size_t alignment = std::max<size_t>(segment.p_align, 4);
  for (const uintptr_t end = address + segment.p_memsz; address + sizeof(Elf64_Nhdr) <= end;) {
    const auto *note = reinterpret_cast<const Elf64_Nhdr *>(address);
    const uintptr_t contents = round_up(address + sizeof *note + note->n_namesz, alignment);
    if (note->n_namesz == sizeof GRAFT_NOTE_NAME &&
        std::memcmp(note + 1, GRAFT_NOTE_NAME, note->n_namesz) == 0) {
      return reinterpret_cast<const ImageSections *>(contents +
                                                     *reinterpret_cast<const int32_t *>(contents));
    }
    address = round_up(contents + note->n_descsz, alignment);
  }
  return nullptr;
}

bool is_marked_permanent(const Elf64_Dyn *entry) {
  while (entry->d_tag != DT_NULL && entry->d_tag != DT_FLAGS_1) ++entry;
  return entry->d_tag == DT_FLAGS_1 && entry->d_un.d_val & DF_1_NODELETE;
}

Image describe_image(const dl_phdr_info &loaded) {
  const bool is_executable = *loaded.dlpi_name == '\0';
  Image image{
      .name =
          is_executable ? reinterpret_cast<const char *>(getauxval(AT_EXECFN)) : loaded.dlpi_name,
      .sections = nullptr,
      .first_address = UINTPTR_MAX,
      .size = 0,
      .read_only_size = SIZE_MAX,
      .can_be_unloaded = false,
  };
  // Loadable segments are in address order.
  for (const Elf64_Phdr &segment : std::span(loaded.dlpi_phdr, loaded.dlpi_phnum)) {
    const uintptr_t address = loaded.dlpi_addr + segment.p_vaddr;
    if (segment.p_type == PT_LOAD) {
      image.first_address = std::min(image.first_address, address);
      image.size = address + segment.p_memsz - image.first_address;
      if (segment.p_flags & PF_W)
        image.read_only_size = std::min(image.read_only_size, address - image.first_address);
    } else if (segment.p_type == PT_NOTE && !image.sections) {
      image.sections = sections_in_notes(address, segment);
    } else if (segment.p_type == PT_DYNAMIC && !is_executable) {
      image.can_be_unloaded = !is_marked_permanent(reinterpret_cast<const Elf64_Dyn *>(address));
    }
  }
  return image;
}

}  // namespace

Image *image_containing(const void *address) {
  for (Image *image : known_images) {
    if (image->contains(address)) return image;
  }
  return nullptr;
}

bool is_constant(const void *address) {
  const Guard guard(class_lock);
  const Image *image = image_containing(address);
  return image &&
         reinterpret_cast<uintptr_t>(address) - image->first_address < image->read_only_size;
}

Vector<Image> find_loaded_images() {
  Vector<Image> images;
  dl_iterate_phdr(
      [](dl_phdr_info *loaded, size_t /*size*/, void *result) {
        const Image image = describe_image(*loaded);
        if (image.sections) static_cast<Vector<Image> *>(result)->push_back(image);
        return 0;
      },
      &images);
  return images;
}

void keep_loaded(const Image &image) {
  if (image.can_be_unloaded) dlopen(image.name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

}  // namespace graft
