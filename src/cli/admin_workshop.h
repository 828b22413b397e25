/* What a host does with the levels that guests publish. */
#pragma once

#include "cli/admin_request.h"

bool admin_list_levels(Admin *admin, Message *why);
bool admin_list_reports(Admin *admin, Message *why);
bool admin_print_map(Admin *admin, Message *why);
bool admin_approve(Admin *admin, Message *why);
bool admin_hide(Admin *admin, Message *why);
