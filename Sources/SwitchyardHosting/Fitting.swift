#if os(iOS) || os(macOS) || SWITCHYARD_STAND_INS
    import SwiftUI
    import Switchyard

    #if os(iOS) || SWITCHYARD_STAND_INS
        import UIKit
    #endif

    // What fits where: content in a stack, and a layer in an app's container.
    extension HostError {
        package init(unshowable content: Any) {
            self.init("\(type(of: content)) is neither a SwiftUI view nor a UIKit view controller")
        }

        /// Throws unless the content is a view, or a view controller that fits a stack of this kind.
        @MainActor package static func check(_ content: Any, in kind: ScreenTree.Stack.Kind) throws(HostError) {
            #if os(iOS) || SWITCHYARD_STAND_INS
                if let controller = content as? UIViewController { return try controller.checkShowable(in: kind) }
            #endif
            guard content is any View else { throw HostError(unshowable: content) }
        }
    }

    extension ScreenTree.Layer {
        /// Whether the layer fits an app's own container with this many stacks.
        package func hasNavigationStacks(count: Int) -> Bool {
            stacks.count == count && stacks.allSatisfy { $0.kind == .navigation }
        }
    }
#endif
