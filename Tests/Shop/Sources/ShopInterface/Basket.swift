/// What the customer has chosen and ordered. The cart feature provides it.
@MainActor
package protocol Basket: AnyObject {
    var items: [String] { get }
    var ordered: [String] { get }

    func add(_ item: String)
    func placeOrder()
}
