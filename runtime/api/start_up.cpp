// Where the runtime begins. Every image's start object calls graft_startImage(), and the runtime's
// own call comes first, before even its own C++ constructors: so its globals are all constinit.
#include "runtime/debug/start_debugging.h"
#include "runtime/language/blocks.h"
#include "runtime/language/exceptions.h"
#include "runtime/loader/fork.h"
#include "runtime/loader/load_methods.h"
#include "runtime/loader/registration.h"
#include "runtime/model/methods.h"
#include "runtime/object/autorelease_pool.h"
#include "runtime/platform/cells.h"
#include "runtime/platform/diagnostics.h"
#include "runtime/platform/options.h"
#include "runtime/platform/sanitizers.h"

namespace graft {
namespace {

void start_runtime() {
  read_options();
  choose_allocator();
  explain_crashes_on_freed_objects();
  detect_processor();
  start_bias();
  start_spare_cells();
  start_autorelease_pools();
  install_terminate_handler();
  install_fork_handlers();
  record_default_methods();
  register_new_images();
  make_block_classes();
  start_debugging();
}

Image *find_image(const ImageSections *sections) {
  const Guard guard(class_lock);
  return image_containing(sections);
}

}  // namespace
}  // namespace graft

void graft_startImage(const graft::ImageSections *sections) {
  using namespace graft;
  static constinit bool runtime_has_started = false;
  if (!runtime_has_started) {
    runtime_has_started = true;
    start_runtime();
  }

  if (!find_image(sections)) register_new_images();
  Image *image = find_image(sections);
  if (!image) fatal("an image has lost its .note.graft section; do not strip or discard it");
  // Each of Graft's libraries on a link line brings a start object.
  if (std::exchange(image->has_started, true)) return;

  keep_loaded(*image);
  register_categories(*image);
  call_load_methods(*image);
}
