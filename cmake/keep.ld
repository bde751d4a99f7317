/* With --gc-sections, lld drops sections that are reached only through their __start_ and __stop_
   symbols, and with them every category and +load. Its remedy, -z nostart-stop-gc, is an error to
   gold, so it cannot be in flags that must suit any linker. */
OVERWRITE_SECTIONS {
  objc_classlist : { KEEP(*(objc_classlist)) }
  objc_nlclslist : { KEEP(*(objc_nlclslist)) }
  objc_catlist : { KEEP(*(objc_catlist)) }
  objc_nlcatlist : { KEEP(*(objc_nlcatlist)) }
  objc_protolist : { KEEP(*(objc_protolist)) }
}
