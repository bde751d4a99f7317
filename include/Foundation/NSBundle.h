// A folder of resources. A program's or library's bundle is the folder that holds it.
#pragma once

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSURL;

NS_ASSUME_NONNULL_BEGIN

GRAFT_CLASS_EXPORT
@interface NSBundle : NSObject

@property(class, readonly, strong) NSBundle *mainBundle;
+ (NSBundle *)bundleForClass:(Class)cls;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
- (nullable instancetype)initWithPath:(NSString *)path;

@property(readonly, copy) NSString *bundlePath;
@property(readonly, copy) NSURL *bundleURL;
// The bundle's Resources folder if it has one, and otherwise the bundle itself.
@property(nullable, readonly, copy) NSString *resourcePath;
@property(nullable, readonly, copy) NSURL *resourceURL;
@property(nullable, readonly, copy) NSString *executablePath;
@property(nullable, readonly, copy) NSURL *executableURL;

- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension
                           inDirectory:(nullable NSString *)folder;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)extension
                                     inDirectory:(nullable NSString *)folder;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)folder;

// Strings tables are not read, so this gives the value, or the key when the value is empty.
- (NSString *)localizedStringForKey:(NSString *)key
                              value:(nullable NSString *)value
                              table:(nullable NSString *)table NS_FORMAT_ARGUMENT(1);

@end

#define NSLocalizedStringWithDefaultValue(key, tableName, bundle, fallback, comment) \
  [(bundle) localizedStringForKey:(key) value:(fallback)table:(tableName)]
#define NSLocalizedStringFromTableInBundle(key, table, bundle, comment) \
  NSLocalizedStringWithDefaultValue(key, table, bundle, @"", comment)
#define NSLocalizedStringFromTable(key, table, comment) \
  NSLocalizedStringFromTableInBundle(key, table, NSBundle.mainBundle, comment)
#define NSLocalizedString(key, comment) NSLocalizedStringFromTable(key, nil, comment)

NS_ASSUME_NONNULL_END
