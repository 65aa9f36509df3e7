# A folder with this file is no new one, so the server does not add the farming game to it.
{}
