//! The server's own address, and the checks that keep other sites' pages from acting on it.

use std::{
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use anyhow::Result;
use axum::http::{HeaderMap, Uri, header, uri::Authority};

use crate::refusal::Refusal;

/// The address that people type, such as that of a proxy.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// The scheme and the authority, as a browser writes them in `Origin`.
    origin: String,
    host: String,
}

/// Text that is no [`PublicUrl`].
#[derive(Debug, thiserror::Error)]
#[error("it must be http:// or https://, a name and perhaps a port, with no path")]
pub struct ParseUrlError;

impl FromStr for PublicUrl {
    type Err = ParseUrlError;

    fn from_str(text: &str) -> Result<Self, ParseUrlError> {
        let url: Uri = text.to_lowercase().parse().map_err(|_| ParseUrlError)?;
        let (scheme, usual_port) = match url.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(ParseUrlError),
        };
        if url.path() != "/" || url.query().is_some() {
            return Err(ParseUrlError);
        }
        let host = url.host().ok_or(ParseUrlError)?;
        let origin = match url.port_u16() {
            Some(port) if port != usual_port => format!("{scheme}://{host}:{port}"),
            _ => format!("{scheme}://{host}"),
        };
        Ok(Self { origin, host: host.into() })
    }
}

pub(crate) struct Site {
    /// What each link begins with.
    url: String,
    public: Option<PublicUrl>,
}

impl Site {
    pub(crate) fn new(listening: SocketAddr, public: Option<PublicUrl>) -> Result<Self> {
        let url = match &public {
            Some(public) => public.origin.clone(),
            None => {
                format!("http://{}", SocketAddr::new(reachable(listening.ip())?, listening.port()))
            }
        };
        Ok(Self { url, public })
    }

    pub(crate) fn url(&self) -> &str {
        &self.url
    }

    pub(super) fn check(&self, headers: &HeaderMap) -> Result<(), Refusal> {
        let host = headers.get(header::HOST).ok_or(Refusal::UnknownHost)?;
        let host = Authority::try_from(host.as_bytes()).map_err(|_| Refusal::UnknownHost)?;
        if !self.answers_to(host.host()) {
            return Err(Refusal::UnknownHost);
        }
        // A browser names the page behind each socket and each POST. Other programs name none.
        let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
        let is_public = self.public.as_ref().is_some_and(|public| *origin == public.origin);
        if is_public || *origin == format!("http://{host}") {
            Ok(())
        } else {
            Err(Refusal::OtherSite)
        }
    }

    /// Any other name could be a stranger's, made to point here so that its pages count as ours (DNS rebinding).
    fn answers_to(&self, host: &str) -> bool {
        let is_public =
            self.public.as_ref().is_some_and(|public| host.eq_ignore_ascii_case(&public.host));
        let is_ip_address = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        is_public || is_ip_address || host.eq_ignore_ascii_case("localhost")
    }
}

/// For "every address", the one that a phone on the same network is most likely to reach.
fn reachable(listening: IpAddr) -> Result<IpAddr> {
    if !listening.is_unspecified() {
        return Ok(listening);
    }
    let mut interfaces = if_addrs::get_if_addrs()?;
    interfaces.sort_by_key(|interface| {
        let ip = interface.ip();
        (ip.is_loopback(), !interface.is_oper_up(), ip.is_ipv6(), interface.is_link_local())
    });
    Ok(interfaces.first().map_or(listening, if_addrs::Interface::ip))
}
