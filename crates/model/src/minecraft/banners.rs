//! The dyes and patterns of banners, as 1.20.1 numbers them and as newer versions name them.

/// In the order of their numbers.
const DYES: &str = "white orange magenta light_blue yellow lime pink gray light_gray cyan purple \
    blue brown green red black";
/// The code that 1.20.1 has for each of a banner's patterns, and its name.
const BANNER_PATTERNS: &str = "b=base bl=square_bottom_left br=square_bottom_right \
    tl=square_top_left tr=square_top_right bs=stripe_bottom ts=stripe_top ls=stripe_left \
    rs=stripe_right cs=stripe_center ms=stripe_middle drs=stripe_downright dls=stripe_downleft \
    ss=small_stripes cr=cross sc=straight_cross bt=triangle_bottom tt=triangle_top \
    bts=triangles_bottom tts=triangles_top ld=diagonal_left rd=diagonal_up_right \
    lud=diagonal_up_left rud=diagonal_right mc=circle mr=rhombus vh=half_vertical \
    hh=half_horizontal vhr=half_vertical_right hhb=half_horizontal_bottom bo=border \
    cbo=curly_border gra=gradient gru=gradient_up bri=bricks glb=globe cre=creeper sku=skull \
    flo=flower moj=mojang pig=piglin";

pub fn dye_name(number: i32) -> Option<&'static str> {
    DYES.split(' ').nth(number.try_into().ok()?)
}

pub fn dye_number(name: &str) -> Option<i32> {
    Some(DYES.split(' ').position(|dye| dye == name)? as i32)
}

/// Each pattern's code in 1.20.1, and its name.
pub fn banner_patterns() -> impl Iterator<Item = (&'static str, &'static str)> {
    BANNER_PATTERNS
        .split(' ')
        .filter_map(|pair| pair.split_once('='))
}
