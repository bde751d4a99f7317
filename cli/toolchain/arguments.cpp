// A command line in clang's syntax, sorted into files and options.
#include "cli/toolchain/arguments.h"

#include <algorithm>
#include <map>
#include <set>

#include "cli/support/error.h"

namespace graft::cli {
namespace {

const std::map<std::string, std::string> kLanguageByExtension = {
    {".m", "objective-c"}, {".mm", "objective-c++"}, {".M", "objective-c++"},
    {".c", "c"},           {".cpp", "c++"},          {".cc", "c++"},
    {".cxx", "c++"},       {".s", "assembler"},      {".S", "assembler-with-cpp"}};

const std::set<std::string> kHeaderExtensions = {".h", ".hh", ".hpp", ".inc", ".def", ".pch"};

// clang-format off
const std::set<std::string> kOptionsWithValue = {
    "-B", "-D", "-F", "-I", "-L", "-MF", "-MJ", "-MQ", "-MT", "-T", "-U", "-e", "-l", "-o", "-u",
    "-x", "-z", "-Xassembler", "-Xclang", "-Xlinker", "-Xpreprocessor", "-framework", "-idirafter",
    "-imacros", "-include", "-include-pch", "-iquote", "-isysroot", "-isystem", "-ivfsoverlay",
    "-mllvm", "-rpath", "-target", "--config", "--param", "--sysroot"};
// clang-format on

void check_supported(const std::string &option) {
  if (option == "-flto" || option.starts_with("-flto=")) {
    throw Error(option,
                "not supported: LLVM's link-time optimiser cannot compile ARC code for ELF");
  }
  if (option == "-static" || option == "-static-pie") {
    throw Error(option, "not supported: Graft's runtime is a shared library");
  }
}

// What a Mac's command line needs in order to get what Graft always gives.
bool is_implied(const Argument &option) {
  if (option.words[0] != "-framework") {
    return option.words[0] == "-ObjC" || option.value_of("-l") == "objc";
  }
  const std::string &name = option.words[1];
  if (name == "Foundation" || name == "CoreFoundation") return true;
  throw Error("-framework " + name, "only Foundation and CoreFoundation are available");
}

Argument existing_file(const fs::path &file, const std::string &language) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error) throw Error(file, error.message());
  if (fs::is_directory(status)) return {.kind = Argument::Kind::kFolder, .file = file};
  return Argument::for_file(file, language);
}

}  // namespace

Argument Argument::for_file(const fs::path &file, const std::string &language) {
  if (!language.empty()) return {.kind = Kind::kSource, .file = file, .language = language};
  const std::string extension = file.extension();
  if (kLanguageByExtension.contains(extension)) {
    return for_file(file, kLanguageByExtension.at(extension));
  }
  return {.kind = kHeaderExtensions.contains(extension) ? Kind::kHeader : Kind::kLinkInput,
          .file = file};
}

std::optional<std::string> Argument::value_of(std::string_view option) const {
  if (kind != Kind::kOption || !words[0].starts_with(option)) return std::nullopt;
  if (words.size() == 1) return words[0].substr(option.size());
  return words[0] == option ? std::optional(words[1]) : std::nullopt;
}

Arguments::Arguments(const Words &words) {
  std::string language;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with('-') && !word->starts_with('@')) {
      all.push_back(existing_file(*word, language));
      continue;
    }
    check_supported(*word);
    Argument option = {.words = {*word}};
    if (kOptionsWithValue.contains(*word)) {
      if (++word == words.end()) throw Error(option.words[0], "needs a value");
      option.words.push_back(*word);
    }
    if (const auto chosen = option.value_of("-x")) {
      language = chosen == "none" ? "" : *chosen;
    } else if (!is_implied(option)) {
      all.push_back(option);
    }
  }
  if (of_kind(Argument::Kind::kOption).size() == all.size()) throw Error("no input files");
}

std::vector<Argument> Arguments::of_kind(Argument::Kind kind) const {
  std::vector<Argument> found = all;
  std::erase_if(found, [kind](const Argument &argument) { return argument.kind != kind; });
  return found;
}

std::vector<std::string> Arguments::values_of(std::string_view option) const {
  std::vector<std::string> values;
  for (const Argument &argument : all) {
    if (const auto value = argument.value_of(option)) values.push_back(*value);
  }
  return values;
}

bool Arguments::has_option(std::string_view option) const {
  return std::any_of(all.begin(), all.end(), [option](const Argument &argument) {
    return argument.kind == Argument::Kind::kOption && argument.words[0] == option;
  });
}

bool Arguments::links() const {
  for (const char *option : {"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"}) {
    if (has_option(option)) return false;
  }
  return true;
}

void Arguments::require_executable() const {
  if (links() && !has_option("-shared") && !has_option("-o")) return;
  throw Error("options that choose the output, such as -o, -c and -shared, are for `graft build`");
}

}  // namespace graft::cli
