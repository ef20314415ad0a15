// The classes of the app that docs/web-and-objc.md imagines.
@import UIKit;

@interface ProductController : UIViewController
- (instancetype)initWithSKU:(NSString *)sku;
@end

@interface Cart : NSObject
- (NSInteger)countOf:(NSString *)sku;
@end

@interface LiveAnalytics : NSObject
@end
