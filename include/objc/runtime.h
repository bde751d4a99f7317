// Inspecting and changing classes, methods, properties and protocols at run time.
//
// A function with "copy" in its name returns memory for the caller to free(). A copied list ends
// with a null entry, and an empty one is NULL. Nil arguments give nil, zero or no effect.
#ifndef GRAFT_OBJC_RUNTIME_H
#define GRAFT_OBJC_RUNTIME_H

#include <objc/objc.h>
#include <stdarg.h>
#include <sys/types.h>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnullability-completeness"

typedef struct objc_method *Method;
typedef struct objc_ivar *Ivar;
typedef struct objc_category *Category;
typedef struct objc_property *objc_property_t;

#ifdef __OBJC__
@class Protocol;
#else
typedef struct objc_object Protocol;
#endif

struct objc_method_description {
  SEL name;
  char *types;
};

typedef struct {
  const char *name;
  const char *value;
} objc_property_attribute_t;

// Objects

OBJC_EXPORT id object_copy(id object, size_t extraBytes) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT id object_dispose(id object) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Class object_getClass(id object);
// Returns the class that the object had.
OBJC_EXPORT Class object_setClass(id object, Class cls);
OBJC_EXPORT BOOL object_isClass(id object);
OBJC_EXPORT id object_getIvar(id object, Ivar ivar);
// An ivar of unknown ownership is assigned; the StrongDefault forms retain its value.
OBJC_EXPORT void object_setIvar(id object, Ivar ivar, id value);
OBJC_EXPORT void object_setIvarWithStrongDefault(id object, Ivar ivar, id value);
OBJC_EXPORT Ivar object_setInstanceVariable(id object, const char *name,
                                            void *value) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Ivar object_setInstanceVariableWithStrongDefault(id object, const char *name,
                                                             void *value) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT Ivar object_getInstanceVariable(id object, const char *name,
                                            void **outValue) OBJC_ARC_UNAVAILABLE;

// Dispose of the result with object_dispose() or a last release, never with free().
OBJC_EXPORT id class_createInstance(Class cls, size_t extraBytes) OBJC_RETURNS_RETAINED;
// Makes an object in zeroed memory of the caller's; objc_destructInstance() undoes it.
OBJC_EXPORT id objc_constructInstance(Class cls, void *bytes) OBJC_ARC_UNAVAILABLE;
OBJC_EXPORT void *objc_destructInstance(id object) OBJC_ARC_UNAVAILABLE;

// Finding classes

OBJC_EXPORT Class objc_getClass(const char *name);
OBJC_EXPORT Class objc_getMetaClass(const char *name);
OBJC_EXPORT Class objc_lookUpClass(const char *name);
// Ends the process if there is no such class.
OBJC_EXPORT Class objc_getRequiredClass(const char *name);
// Fills as much of the buffer as it can, and returns the number of classes.
OBJC_EXPORT int objc_getClassList(OBJC_UNRETAINED Class *buffer, int capacity);
OBJC_EXPORT OBJC_UNRETAINED Class *objc_copyClassList(unsigned int *outCount);

#ifdef __BLOCKS__
#define OBJC_DYNAMIC_CLASSES ((const void *)-1)
// `image` is a dlopen() handle, NULL for the caller's image, or OBJC_DYNAMIC_CLASSES for classes
// made at run time. Each of the three filters may be null.
OBJC_EXPORT void objc_enumerateClasses(const void *image, const char *namePrefix,
                                       Protocol *conformingTo, Class subclassing,
                                       void (^block)(Class cls, BOOL *stop)
                                           __attribute__((noescape)))
    __attribute__((not_tail_called));
#endif

// Inspecting classes

OBJC_EXPORT const char *class_getName(Class cls);
OBJC_EXPORT BOOL class_isMetaClass(Class cls);
OBJC_EXPORT Class class_getSuperclass(Class cls);
OBJC_EXPORT int class_getVersion(Class cls);
OBJC_EXPORT void class_setVersion(Class cls, int version);
OBJC_EXPORT size_t class_getInstanceSize(Class cls);

// The "get" functions search superclasses; the "copy" functions list the class's own members.
OBJC_EXPORT Ivar class_getInstanceVariable(Class cls, const char *name);
OBJC_EXPORT Ivar class_getClassVariable(Class cls, const char *name);
OBJC_EXPORT Ivar *class_copyIvarList(Class cls, unsigned int *outCount);
OBJC_EXPORT const uint8_t *class_getIvarLayout(Class cls);
OBJC_EXPORT const uint8_t *class_getWeakIvarLayout(Class cls);

OBJC_EXPORT Method class_getInstanceMethod(Class cls, SEL name);
OBJC_EXPORT Method class_getClassMethod(Class cls, SEL name);
// Gives _objc_msgForward where there is no method.
OBJC_EXPORT IMP class_getMethodImplementation(Class cls, SEL name);
#ifdef __x86_64__
OBJC_EXPORT IMP class_getMethodImplementation_stret(Class cls, SEL name);
#endif
OBJC_EXPORT BOOL class_respondsToSelector(Class cls, SEL selector);
OBJC_EXPORT Method *class_copyMethodList(Class cls, unsigned int *outCount);

// Ignores superclasses.
OBJC_EXPORT BOOL class_conformsToProtocol(Class cls, Protocol *protocol);
OBJC_EXPORT Protocol * OBJC_UNRETAINED * class_copyProtocolList(Class cls, unsigned int *outCount);

OBJC_EXPORT objc_property_t class_getProperty(Class cls, const char *name);
OBJC_EXPORT objc_property_t *class_copyPropertyList(Class cls, unsigned int *outCount);

// Changing classes

// Fails if the class itself has the method. An inherited one is overridden.
OBJC_EXPORT BOOL class_addMethod(Class cls, SEL name, IMP imp, const char *types);
// Returns the IMP it replaced, or NULL if it added the method.
OBJC_EXPORT IMP class_replaceMethod(Class cls, SEL name, IMP imp, const char *types);
OBJC_EXPORT BOOL class_addProtocol(Class cls, Protocol *protocol);
OBJC_EXPORT BOOL class_addProperty(Class cls, const char *name,
                                   const objc_property_attribute_t *attributes, unsigned int count);
OBJC_EXPORT void class_replaceProperty(Class cls, const char *name,
                                       const objc_property_attribute_t *attributes,
                                       unsigned int count);
// Returns the old superclass. No ivar moves, and no other thread may be using the class.
OBJC_EXPORT Class class_setSuperclass(Class cls, Class superclass) __attribute__((deprecated));
// Makes the class and its subclasses, or all classes for Nil, ask their resolvers again.
OBJC_EXPORT void _objc_flush_caches(Class cls) __attribute__((deprecated));

// Making classes. Ivars and layouts go in between allocating and registering.

OBJC_EXPORT Class objc_allocateClassPair(Class superclass, const char *name, size_t extraBytes);
OBJC_EXPORT BOOL class_addIvar(Class cls, const char *name, size_t size, uint8_t log2Alignment,
                               const char *types);
OBJC_EXPORT void class_setIvarLayout(Class cls, const uint8_t *layout);
OBJC_EXPORT void class_setWeakIvarLayout(Class cls, const uint8_t *layout);
OBJC_EXPORT void objc_registerClassPair(Class cls);
OBJC_EXPORT Class objc_duplicateClass(Class original, const char *name, size_t extraBytes);
// The class must have no instances and no subclasses.
OBJC_EXPORT void objc_disposeClassPair(Class cls);

// Methods

OBJC_EXPORT SEL method_getName(Method method);
OBJC_EXPORT IMP method_getImplementation(Method method);
OBJC_EXPORT const char *method_getTypeEncoding(Method method);
OBJC_EXPORT unsigned int method_getNumberOfArguments(Method method);
OBJC_EXPORT char *method_copyReturnType(Method method);
OBJC_EXPORT char *method_copyArgumentType(Method method, unsigned int index);
// These two fill the buffer as strncpy() does.
OBJC_EXPORT void method_getReturnType(Method method, char *buffer, size_t capacity);
OBJC_EXPORT void method_getArgumentType(Method method, unsigned int index, char *buffer,
                                        size_t capacity);
OBJC_EXPORT struct objc_method_description *method_getDescription(Method method);
// Returns the IMP it replaced.
OBJC_EXPORT IMP method_setImplementation(Method method, IMP imp);
OBJC_EXPORT void method_exchangeImplementations(Method first, Method second);

// The block takes the receiver and then the method's arguments, without the selector.
OBJC_EXPORT IMP imp_implementationWithBlock(id block);
OBJC_EXPORT id imp_getBlock(IMP imp);
OBJC_EXPORT BOOL imp_removeBlock(IMP imp);

OBJC_EXPORT BOOL sel_isEqual(SEL first, SEL second);

// Ivars and properties

OBJC_EXPORT const char *ivar_getName(Ivar ivar);
OBJC_EXPORT const char *ivar_getTypeEncoding(Ivar ivar);
OBJC_EXPORT ptrdiff_t ivar_getOffset(Ivar ivar);

OBJC_EXPORT const char *property_getName(objc_property_t property);
OBJC_EXPORT const char *property_getAttributes(objc_property_t property);
OBJC_EXPORT objc_property_attribute_t *property_copyAttributeList(objc_property_t property,
                                                                  unsigned int *outCount);
OBJC_EXPORT char *property_copyAttributeValue(objc_property_t property, const char *name);

// Protocols

OBJC_EXPORT Protocol *objc_getProtocol(const char *name);
OBJC_EXPORT Protocol * OBJC_UNRETAINED * objc_copyProtocolList(unsigned int *outCount);
OBJC_EXPORT const char *protocol_getName(Protocol *protocol);
OBJC_EXPORT BOOL protocol_conformsToProtocol(Protocol *protocol, Protocol *other);
OBJC_EXPORT BOOL protocol_isEqual(Protocol *protocol, Protocol *other);
OBJC_EXPORT struct objc_method_description protocol_getMethodDescription(Protocol *protocol,
                                                                         SEL selector,
                                                                         BOOL isRequired,
                                                                         BOOL isInstance);
OBJC_EXPORT struct objc_method_description *protocol_copyMethodDescriptionList(
    Protocol *protocol, BOOL isRequired, BOOL isInstance, unsigned int *outCount);
OBJC_EXPORT objc_property_t protocol_getProperty(Protocol *protocol, const char *name,
                                                 BOOL isRequired, BOOL isInstance);
OBJC_EXPORT objc_property_t *protocol_copyPropertyList(Protocol *protocol, unsigned int *outCount);
OBJC_EXPORT objc_property_t *protocol_copyPropertyList2(Protocol *protocol, unsigned int *outCount,
                                                        BOOL isRequired, BOOL isInstance);
OBJC_EXPORT Protocol * OBJC_UNRETAINED *
    protocol_copyProtocolList(Protocol *protocol, unsigned int *outCount);

// A new protocol is filled in, then registered, and cannot change afterwards.
OBJC_EXPORT Protocol *objc_allocateProtocol(const char *name);
OBJC_EXPORT void protocol_addMethodDescription(Protocol *protocol, SEL name, const char *types,
                                               BOOL isRequired, BOOL isInstance);
OBJC_EXPORT void protocol_addProtocol(Protocol *protocol, Protocol *addition);
OBJC_EXPORT void protocol_addProperty(Protocol *protocol, const char *name,
                                      const objc_property_attribute_t *attributes,
                                      unsigned int count, BOOL isRequired, BOOL isInstance);
OBJC_EXPORT void objc_registerProtocol(Protocol *protocol);

// Images: the executable and its shared libraries

OBJC_EXPORT const char **objc_copyImageNames(unsigned int *outCount);
OBJC_EXPORT const char *class_getImageName(Class cls);
OBJC_EXPORT const char **objc_copyClassNamesForImage(const char *image, unsigned int *outCount);

// Weak references

OBJC_EXPORT id objc_loadWeak(id *location);
OBJC_EXPORT id objc_storeWeak(id *location, id object);

// Associated objects

typedef enum objc_AssociationPolicy : uintptr_t {
  OBJC_ASSOCIATION_ASSIGN = 0,
  OBJC_ASSOCIATION_RETAIN_NONATOMIC = 1,
  OBJC_ASSOCIATION_COPY_NONATOMIC = 3,
  OBJC_ASSOCIATION_RETAIN = 01401,
  OBJC_ASSOCIATION_COPY = 01403,
} objc_AssociationPolicy;

// A nil value removes the key.
OBJC_EXPORT void objc_setAssociatedObject(id object, const void *key, id value,
                                          objc_AssociationPolicy policy);
OBJC_EXPORT id objc_getAssociatedObject(id object, const void *key);
OBJC_EXPORT void objc_removeAssociatedObjects(id object);

// Hooks

// Called by for…in when its collection changes under it.
OBJC_EXPORT void objc_enumerationMutation(id collection);
OBJC_EXPORT void objc_setEnumerationMutationHandler(void (*handler)(id collection));

// A message with no method jumps to a handler, with its arguments as they were.
OBJC_EXPORT void objc_setForwardHandler(void *handler, void *structReturnHandler);

// Each setter stores the previous hook in `outPrevious` first. The new hook should call it.
typedef BOOL (*objc_hook_getImageName)(Class cls, const char **outImageName);
typedef BOOL (*objc_hook_getClass)(const char *name, OBJC_UNRETAINED Class *outClass);
typedef void (*objc_hook_setAssociatedObject)(id object, const void *key, id value,
                                              objc_AssociationPolicy policy);
OBJC_EXPORT void objc_setHook_getImageName(objc_hook_getImageName hook,
                                           objc_hook_getImageName *outPrevious);
OBJC_EXPORT void objc_setHook_getClass(objc_hook_getClass hook, objc_hook_getClass *outPrevious);
OBJC_EXPORT void objc_setHook_setAssociatedObject(objc_hook_setAssociatedObject hook,
                                                  objc_hook_setAssociatedObject *outPrevious);

// The letters of type encodings

#define _C_ID '@'
#define _C_CLASS '#'
#define _C_SEL ':'
#define _C_CHR 'c'
#define _C_UCHR 'C'
#define _C_SHT 's'
#define _C_USHT 'S'
#define _C_INT 'i'
#define _C_UINT 'I'
#define _C_LNG 'l'
#define _C_ULNG 'L'
#define _C_LNG_LNG 'q'
#define _C_ULNG_LNG 'Q'
#define _C_INT128 't'
#define _C_UINT128 'T'
#define _C_FLT 'f'
#define _C_DBL 'd'
#define _C_LNG_DBL 'D'
#define _C_BFLD 'b'
#define _C_BOOL 'B'
#define _C_VOID 'v'
#define _C_UNDEF '?'
#define _C_PTR '^'
#define _C_CHARPTR '*'
#define _C_ATOM '%'
#define _C_ARY_B '['
#define _C_ARY_E ']'
#define _C_UNION_B '('
#define _C_UNION_E ')'
#define _C_STRUCT_B '{'
#define _C_STRUCT_E '}'
#define _C_VECTOR '!'
#define _C_COMPLEX 'j'
#define _C_ATOMIC 'A'
#define _C_CONST 'r'
#define _C_IN 'n'
#define _C_INOUT 'N'
#define _C_OUT 'o'
#define _C_BYCOPY 'O'
#define _C_BYREF 'R'
#define _C_ONEWAY 'V'

#pragma clang diagnostic pop

#endif
