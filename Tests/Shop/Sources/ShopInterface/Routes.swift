import Switchyard

// All that the features know of each other: these routes, and the services beside them.

package struct Home: Route {
    package static let pattern: String = "/home"

    package init() {}
}

package struct Product: Route {
    package static let pattern: String = #"/product/<id:\d+>"#
    /// A product's number is no secret, so its screen may be saved after a link has opened it.
    package static let isRestorableFromOutside: Bool = true
    package var id: Int
    package var parent: (any Route)? { Home() }

    package init(id: Int) {
        self.id = id
    }
}

/// A picker, which finishes with the size chosen.
package struct PickSize: Route {
    package typealias Output = String
    package static let pattern: String = "/size"

    package init() {}
}

package struct Cart: Route {
    package static let pattern: String = "/cart"

    package init() {}
}

package struct Checkout: Route {
    package static let pattern: String = "/account/checkout"

    package init() {}
}

package struct Account: Route {
    package static let pattern: String = "/me"

    package init() {}
}

package struct Orders: Route {
    package static let pattern: String = "/account/orders"

    package init() {}
}
