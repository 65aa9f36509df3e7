//! Counts connections by where they come from.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::{Arc, Mutex, PoisonError};

/// One home or server is given a whole block of IPv6 addresses, with the same first 64 bits.
const IPV6_NETWORK: u128 = !0 << 64;

/// Gives out a limited number of permits for each address.
pub(crate) struct AddressLimit {
    most: Option<usize>,
    counts: Mutex<HashMap<IpAddr, usize>>,
}

/// Counts until it is dropped.
pub(crate) struct Permit {
    limit: Arc<AddressLimit>,
    network: IpAddr,
}

impl AddressLimit {
    pub(crate) fn new(most: Option<usize>) -> Arc<Self> {
        Arc::new(Self {
            most,
            counts: Mutex::default(),
        })
    }

    /// This machine itself has no limit, since a tunnel or a proxy on it speaks for many players.
    pub(crate) fn permit(self: &Arc<Self>, address: IpAddr) -> Option<Permit> {
        let is_local = address == Ipv4Addr::LOCALHOST || address == Ipv6Addr::LOCALHOST;
        let network = match address {
            IpAddr::V4(_) => address,
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() & IPV6_NETWORK).into(),
        };
        let mut counts = self.counts.lock().unwrap_or_else(PoisonError::into_inner);
        let count = counts.get(&network).copied().unwrap_or(0);
        if !is_local && self.most.is_some_and(|most| count >= most) {
            return None;
        }
        counts.insert(network, count + 1);
        Some(Permit {
            limit: self.clone(),
            network,
        })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self
            .limit
            .counts
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(count @ 2..) = counts.remove(&self.network) {
            counts.insert(self.network, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_at_its_limit_gets_a_permit_once_another_is_given_back() {
        let limit = AddressLimit::new(Some(2));
        let permit = |address: &str| limit.permit(address.parse().unwrap());
        let mut held = vec![
            permit("203.0.113.7").unwrap(),
            permit("203.0.113.7").unwrap(),
        ];
        assert!(permit("203.0.113.7").is_none());
        assert!(permit("203.0.113.8").is_some());
        held.pop();
        assert!(permit("203.0.113.7").is_some());
        held.pop();
        assert!(limit.counts.lock().unwrap().is_empty());
    }

    #[test]
    fn one_ipv6_network_is_one_address_and_this_machine_has_no_limit() {
        let limit = AddressLimit::new(Some(1));
        let addresses = [
            "2001:db8::1",
            "2001:db8::2",
            "2001:db8:0:1::1",
            "127.0.0.1",
            "127.0.0.1",
        ];
        let permits = addresses.map(|address| limit.permit(address.parse().unwrap()));
        assert_eq!(
            permits.each_ref().map(Option::is_some),
            [true, false, true, true, true]
        );
    }
}
